import { Check } from "lucide-react";
import { isUnclaimed, type MemberView } from "../../../../engine/characters/member.ts";
import { isPlayedBy } from "../../../../engine/characters/players.ts";
import type { LibraryHero } from "../../../../engine/documents/documents.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { RowButton } from "../../../components/button.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { Avatar } from "../../cast/avatar.tsx";
import { sortByName } from "../../documents/sort-by-name.ts";
import { useSendCommand } from "../../table/commands/command-hooks.tsx";
import { useTableSession, useTableView, useViewFragments } from "../../table/session-context.ts";
import { useHeroes } from "../adventure-hooks.ts";

type Preset = LibraryHero<{ name: string; background?: string }>;

/** The pack's heroes, and any others in the story. A press takes a free hero, or releases one of this seat's. */
export function HeroCards({ hasStarted }: { hasStarted: boolean }) {
  const presets: Preset[] = sortByName(useViewFragments("libraryHero"));
  const tokens = useHeroes();
  const presetIds = new Set<string | undefined>(presets.map(({ id }) => id));
  const tokenByPresetId = new Map(tokens.map((token) => [token.preset, token]));
  return (
    <div className="hero-cards">
      {presets.map((preset) => (
        <HeroCard key={preset.id} preset={preset} token={tokenByPresetId.get(preset.id)} hasStarted={hasStarted} />
      ))}
      {tokens
        .filter(({ preset }) => !presetIds.has(preset))
        .map((token) => (
          <HeroCard key={token.id} token={token} hasStarted={hasStarted} />
        ))}
    </div>
  );
}

interface HeroCardProps {
  /** At least one of `preset` and `token` is defined. */
  preset?: Preset;
  token?: MemberView | undefined;
  hasStarted: boolean;
}

function HeroCard({ preset, token, hasStarted }: HeroCardProps) {
  const t = useTranslation();
  const send = useSendCommand();
  const { seat } = useTableSession();
  const { players } = useTableView();
  const { name, icon, portrait } = (token ?? preset) as MemberView | Preset;
  const isOwn = isPlayedBy(token, seat);
  const isFree = !token || isUnclaimed(token, players);
  const occupancy = token?.fallen
    ? createMessage("adventure.ui.hero.fallen")
    : isFree
      ? token && hasStarted && createMessage("adventure.ui.hero.automatic")
      : !isOwn && createMessage("adventure.ui.hero.taken", { player: { seat: token.seat ?? "" } });

  function toggleHero() {
    if (!token) return send({ type: "createCharacter", character: preset?.design, preset: preset?.id });
    return send({ type: isOwn ? "releaseHero" : "claimCharacter", who: token.id });
  }
  return (
    <RowButton
      before={<Avatar token={{ name, icon, portrait, fallen: token?.fallen }} imageSize="thumbnail" />}
      title={
        <>
          {name} {occupancy && <span className="badge">{t.tell(occupancy)}</span>}
        </>
      }
      note={preset?.design.background}
      after={<Check aria-hidden />}
      pressed={isOwn}
      disabledReason={isFree || isOwn ? undefined : createMessage("cast.notFree", { who: name })}
      onPress={toggleHero}
    />
  );
}
