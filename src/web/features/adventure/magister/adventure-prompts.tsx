import { ChevronDown, ChevronUp, SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import type { AdventureView } from "../../../../engine/adventure/view.ts";
import { Button } from "../../../components/button.tsx";
import { openDialog } from "../../../components/dialog/dialog.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useViewFragment } from "../../table/session-context.ts";
import { ChoiceList } from "../choice-list.tsx";
import { DeadEndNotice, EndingBanner, NextActions } from "../ending.tsx";
import { HintLayer } from "../hints/hint-layer.tsx";
import { AdventureDialog } from "./adventure-dialog.tsx";

/** The dock's part in an adventure that a Magister runs: prompts for the Magister, hints and the ending for a player. */
export function AdventurePrompts() {
  const adventure = useViewFragment("adventure");
  const ending = useViewFragment("adventureEnding");
  if (adventure) return <MagisterPrompts adventure={adventure} />;
  return ending ? <EndingBanner ending={ending} /> : <HintLayer />;
}

function MagisterPrompts({ adventure }: { adventure: AdventureView }) {
  const t = useTranslation();
  const [isExpanded, setExpanded] = useState(true);
  const { choices, ending, stallReason, isDeadEnd } = adventure;
  const hasStopped = ending !== null || stallReason !== null || isDeadEnd;
  if (choices.length === 0 && !hasStopped) return null;
  return (
    <div className="adventure-prompts stack gap-small">
      <div className="adventure-bar row">
        <Button
          variant="quiet"
          className="grow"
          icon={isExpanded ? ChevronDown : ChevronUp}
          onPress={() => setExpanded(!isExpanded)}
        >
          {hasStopped ? t("adventure.ui.title") : t("adventure.ui.showChoices", { count: choices.length })}
        </Button>
        <Button
          variant="quiet"
          icon={SlidersHorizontal}
          label={t("adventure.ui.manage")}
          onPress={() => void openDialog(<AdventureDialog />)}
        />
      </div>
      {isExpanded && (
        <>
          {ending && <EndingBanner ending={ending} />}
          <DeadEndNotice adventure={adventure} />
          {hasStopped ? <NextActions hasEnded={ending !== null} /> : <ChoiceList adventure={adventure} />}
        </>
      )}
    </div>
  );
}
