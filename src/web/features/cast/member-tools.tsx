import { Eye, EyeOff, Trash2, UserPen } from "lucide-react";
import { MAGISTER, type SeatId } from "../../../engine/audience.ts";
import type { MemberView } from "../../../engine/characters/member.ts";
import { listSeats } from "../../../engine/characters/players.ts";
import type { CastCommand } from "../../../engine/characters/schemas.ts";
import { Button } from "../../components/button.tsx";
import { Dialog, openDialog } from "../../components/dialog/dialog.tsx";
import { CheckboxList, Select, TextField } from "../../components/forms/fields.tsx";
import { useEditDraft } from "../../drafts/use-draft.ts";
import { useTranslation } from "../../i18n/use-translation.ts";
import { SaveToLibrary } from "../documents/library.tsx";
import { RewardButton } from "../rewards/reward-buttons.tsx";
import { useSendAndClose } from "../table/commands/command-hooks.tsx";
import { usePlayers } from "../table/session-context.ts";

interface PlayerFieldProps {
  /** Null leaves a hero unclaimed, and assigns an NPC to the Magister. */
  value: SeatId | null;
  isNpc?: boolean;
  onChange(seat: SeatId | null): void;
}

export function PlayerField({ value, isNpc, onChange }: PlayerFieldProps) {
  const t = useTranslation();
  const options = [
    { value: isNpc ? "" : MAGISTER, label: t.tell({ seat: MAGISTER }) },
    ...usePlayers().map(({ seat, name }) => ({ value: seat, label: name })),
    ...(isNpc ? [] : [{ value: "", label: t("cast.anyPlayer") }]),
  ];
  return (
    <Select
      label={t("cast.player")}
      options={options}
      value={value ?? ""}
      onChange={(seat) => onChange(seat || null)}
    />
  );
}

/** The Magister's character actions that all games share. Render them in the character's dialog. */
export function MemberTools({ token }: { token: MemberView }) {
  const t = useTranslation();
  const send = useSendAndClose<CastCommand>();
  const { id: characterId, hidden } = token;
  return (
    <>
      <RewardButton npcId={characterId} />
      <Button icon={UserPen} onPress={() => void openDialog(<RecastDialog token={token} />)}>
        {t("cast.recast")}
      </Button>
      {token.npc && (
        <Button
          icon={hidden ? Eye : EyeOff}
          onPress={() => send(hidden ? { type: "reveal", who: [characterId] } : { type: "hide", who: characterId })}
        >
          {t(hidden ? "cast.reveal" : "cast.hide")}
        </Button>
      )}
      <SaveToLibrary command={{ type: "fileFromPlay", who: characterId }} />
      <Button variant="danger" icon={Trash2} onPress={() => send({ type: "remove", who: characterId })}>
        {t("cast.remove")}
      </Button>
    </>
  );
}

function RecastDialog({ token }: { token: MemberView }) {
  const t = useTranslation();
  const send = useSendAndClose<CastCommand>();
  const [name, setName] = useEditDraft(`recast/${token.id}/name`, token.name);
  // A character whose player has left is unclaimed again.
  const players = usePlayers();
  const [playerSeat = null, ...currentPartners] = listSeats(token).filter((seat) =>
    players.some((player) => player.seat === seat),
  );
  const currentSeat = token.reserved ? MAGISTER : playerSeat;
  const [seat, setSeat] = useEditDraft(`recast/${token.id}/seat`, currentSeat);
  const [partners, setPartners] = useEditDraft(`recast/${token.id}/partners`, currentPartners);
  const canShare = !token.npc && seat !== null && seat !== MAGISTER;
  const candidates = canShare ? players.filter((player) => player.seat !== seat) : [];
  const pickedSeats = candidates.flatMap((player) => (partners.includes(player.seat) ? player.seat : []));
  // Sent as a difference, so that a player who joined the hero while the dialog was open stays.
  const roleChange =
    canShare && seat === currentSeat
      ? { addPlayers: pickedSeats, removePlayers: currentPartners.filter((partner) => !partners.includes(partner)) }
      : { seat, addPlayers: pickedSeats };
  const footer = (
    <Button variant="primary" onPress={() => send({ type: "recast", who: token.id, name, ...roleChange })}>
      {t("app.save")}
    </Button>
  );
  return (
    <Dialog title={t("cast.recast")} footer={footer}>
      <TextField label={t("app.name")} value={name} onChange={setName} />
      <PlayerField value={seat} isNpc={token.npc} onChange={setSeat} />
      {candidates.length > 0 && (
        <CheckboxList
          label={t("cast.partners")}
          options={candidates.map((player) => ({ value: player.seat, title: player.name }))}
          value={partners}
          onChange={setPartners}
        />
      )}
    </Dialog>
  );
}
