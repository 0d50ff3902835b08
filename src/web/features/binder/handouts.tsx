import { Eye, EyeOff, Pencil, ScrollText, Undo2, Users } from "lucide-react";
import type { TableCommand } from "../../../engine/commands/table-commands.ts";
import type { HandoutView, Readers } from "../../../engine/documents/documents.ts";
import { createMessage } from "../../../i18n/message.ts";
import { Button, RowButton } from "../../components/button.tsx";
import { Dialog, openDialog } from "../../components/dialog/dialog.tsx";
import { CheckboxList, Toggle } from "../../components/forms/fields.tsx";
import { useDraft } from "../../drafts/use-draft.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useCloseWhen } from "../cast/character-dialog.tsx";
import { HandoutSheet } from "../documents/handout.tsx";
import { sortByName } from "../documents/sort-by-name.ts";
import { useFeaturedHandout } from "../documents/use-featured-handout.ts";
import { useSendCommand } from "../table/commands/command-hooks.tsx";
import { usePlayers, useTableView, useViewFragment, useViewFragments } from "../table/session-context.ts";
import { DocumentList } from "./document-list.tsx";
import { HandoutEditor } from "./handout-editor.tsx";
import { Thumbnail } from "./thumbnail.tsx";

/** Returns the readers of handout `id`, excluding seats that have left the table. */
function useReaders(id: string) {
  const t = useTranslation();
  const { players } = useTableView();
  const readers = useViewFragment(`readers/${id}`) ?? [];
  if (readers === "everyone") return { seats: [], isShared: true, summary: t("binder.readers.everyone") };
  const seats = readers.filter((seat) => players.includes(seat));
  const names = { list: seats.map((seat) => ({ seat })) };
  const isShared = seats.length > 0;
  return { seats, isShared, summary: isShared ? t("binder.readers.some", { names }) : t("binder.readers.none") };
}

export function HandoutList() {
  const handouts = sortByName(useViewFragments("handout"));
  return <DocumentList kind="handout" documents={handouts} renderRow={(handout) => <HandoutRow handout={handout} />} />;
}

export function HandoutRow({ handout: { id, name, pictures } }: { handout: HandoutView }) {
  const { isShared, summary } = useReaders(id);
  return (
    <RowButton
      before={
        <Thumbnail picture={pictures[0]}>
          <ScrollText />
        </Thumbnail>
      }
      after={isShared ? <Eye aria-hidden /> : <EyeOff aria-hidden />}
      title={name}
      note={summary}
      onPress={() => void openDialog(<ShareHandoutDialog id={id} />)}
    />
  );
}

/** Previews a handout, with controls to share and retract it. */
function ShareHandoutDialog({ id }: { id: string }) {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const players = usePlayers();
  const handout = useViewFragment(`handout/${id}`);
  const featured = useFeaturedHandout();
  const { seats, isShared, summary } = useReaders(id);
  const [selectedSeats, setSelectedSeats, , draftKey] = useDraft<string[]>(`hand-out/${id}`);
  useCloseWhen(!handout);
  if (!handout) return null;

  const showHandout = (to: Readers) => send({ type: "showHandout", handout: id, to }, { draftKeys: [draftKey] });
  // The button that was just pressed must not become "everyone" before a second tap.
  const isForSelectedSeats = selectedSeats !== undefined || seats.length > 0;
  const footer = (
    <div className="auto-grid">
      {isForSelectedSeats && (
        <Button
          variant="primary"
          icon={Eye}
          disabledReason={selectedSeats?.length ? undefined : createMessage("binder.readers.pick")}
          onPress={() => showHandout(selectedSeats ?? seats)}
        >
          {t("binder.show.some")}
        </Button>
      )}
      {!handout.isPublic && (
        <Button
          variant={isForSelectedSeats ? undefined : "primary"}
          icon={Users}
          onPress={() => showHandout("everyone")}
        >
          {t("binder.show.everyone")}
        </Button>
      )}
    </div>
  );
  const openEditor = () => void openDialog(<HandoutEditor handout={handout} />);
  return (
    <Dialog
      title={handout.name}
      aside={<Button variant="quiet" icon={Pencil} label={t("binder.handout.edit")} onPress={openEditor} />}
      footer={(isForSelectedSeats || !handout.isPublic) && footer}
      wide
    >
      <div className="row binder-readers">
        <p className="grow" aria-live="polite">
          {summary}
        </p>
        {isShared && (
          <Button icon={Undo2} onPress={() => showHandout([])}>
            {t("binder.show.nobody")}
          </Button>
        )}
      </div>
      {handout.isPublic && (
        <Toggle
          label={t("binder.featured")}
          value={featured.id === id && featured.isCurrent}
          onChange={(isChecked) => send({ type: "featureHandout", handout: isChecked ? id : null })}
        />
      )}
      {players.length > 0 && (
        <CheckboxList
          label={t("binder.readers.only")}
          options={players.map(({ seat, name }) => ({ value: seat, title: name }))}
          value={selectedSeats ?? seats}
          onChange={(nextSeats) => setSelectedSeats(nextSeats.length + seats.length > 0 ? nextSeats : undefined)}
        />
      )}
      <HandoutSheet {...handout} />
    </Dialog>
  );
}
