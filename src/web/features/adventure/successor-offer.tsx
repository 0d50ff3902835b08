import { isUnclaimed, type MemberView } from "../../../engine/characters/member.ts";
import { isPlayedBy } from "../../../engine/characters/players.ts";
import { Button } from "../../components/button.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { Avatar } from "../cast/avatar.tsx";
import { PromptCard } from "../cast/prompt-card.tsx";
import { useSendCommand } from "../table/commands/command-hooks.tsx";
import { useTableSession, useTableView } from "../table/session-context.ts";
import { useHeroes } from "./adventure-hooks.ts";

/** Returns the heroes that this seat could claim if all of its own have fallen, and otherwise none. */
export function useSuccessors(): MemberView[] {
  const { seat } = useTableSession();
  const { players } = useTableView();
  const heroes = useHeroes();
  const hasStandingHero = heroes.some((hero) => isPlayedBy(hero, seat) && !hero.fallen);
  return hasStandingHero ? [] : heroes.filter((hero) => isUnclaimed(hero, players));
}

/** Offers to claim one of `successors`. Heroes that play themselves fight, but neither explore nor choose. */
export function SuccessorOffer({ successors }: { successors: MemberView[] }) {
  const t = useTranslation();
  const send = useSendCommand();
  return (
    <div data-beside-choices>
      <PromptCard text={t("adventure.ui.successor")}>
        <div className="successors">
          {successors.map((hero) => (
            <Button key={hero.id} variant="primary" onPress={() => send({ type: "claimCharacter", who: hero.id })}>
              <Avatar token={hero} imageSize="thumbnail" />
              {hero.name}
            </Button>
          ))}
        </div>
      </PromptCard>
    </div>
  );
}
