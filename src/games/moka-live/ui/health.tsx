import { Swords, Timer } from "lucide-react";
import { useState } from "react";
import { Button } from "../../../web/components/button.tsx";
import { SegmentedControl, Stepper } from "../../../web/components/forms/fields.tsx";
import { useNow } from "../../../web/features/table/use-now.ts";
import { useTranslation } from "../../../web/i18n/use-translation.ts";
import { getDisplayName } from "../../ars/live/rules/namesakes.ts";
import { useRecordDeed } from "../../ars/live/ui/deeds/use-record-deed.tsx";
import { useCharacter, useLiveEvent } from "../../ars/live/ui/event-hooks.ts";
import { parseArt } from "../rules/arts.ts";
import { mokaLiveRuleset } from "../rules/ruleset.ts";
import { TERMS } from "../rules/terms.ts";
import type { Build } from "../rules/types.ts";
import { canDealHit, getWeaponKind } from "../rules/weapons.ts";
import { BodyMap } from "./body-map.tsx";
import type { Character } from "./character.ts";
import { usePickWithArt } from "./pick-with-art.ts";

export function Timers({ character }: { character: Character }) {
  const t = useTranslation();
  const now = useNow(500);
  return character.condition.timers
    .filter(({ until }) => until > now)
    .map(({ label, until }) => (
      <p key={`${label} ${until}`} className="live-timer row" role="timer">
        <Timer aria-hidden />
        {t("mokaLive.ui.timer", { label, seconds: Math.ceil((until - now) / 1000) })}
      </p>
    ));
}

const listCombatWeapons = ({ arts = [] }: Build) => [
  ...new Set(arts.map(parseArt).flatMap(({ art, subject }) => (art === "combat" ? [subject] : []))),
];

/**
 * Tapping a zone records a hit of the selected kind. The body map is rendered first, so that it does not shift between
 * taps.
 */
export function Health({ character }: { character: Character }) {
  const t = useTranslation();
  const recordDeed = useRecordDeed();
  const [kind, setKind] = useState<"melee" | "ranged" | "called">("melee");
  const [amount, setAmount] = useState(3);
  const [attackerField, combatFields] = useAttacker(character.id, kind === "ranged" ? "ranged" : "melee", setKind);
  const kindOptions = (["melee", "ranged", "called"] as const).map((value) => ({
    value,
    label: t(`mokaLive.ui.${value}`),
  }));
  const hitFields = kind === "called" ? { amount } : { ranged: kind === "ranged", ...combatFields };
  return (
    <div className="card stack gap-small">
      <BodyMap hero={character} onTap={(zone) => recordDeed({ type: "hit", who: character.id, zone, ...hitFields })} />
      <SegmentedControl label={t("mokaLive.ui.tapZone")} value={kind} options={kindOptions} onChange={setKind} />
      <strong className="live-status">{t.tell(mokaLiveRuleset.describePools(character))}</strong>
      {kind === "called" ? (
        <Stepper label={t("mokaLive.ui.amount")} min={1} value={amount} onChange={setAmount} />
      ) : (
        attackerField
      )}
    </div>
  );
}

/**
 * Returns a field for selecting the attacker and weapon, and the corresponding deed fields. Only characters with a
 * Combat Art are offered, since no other changes a hit. Selecting one whose weapons are all ranged selects that kind.
 */
function useAttacker(targetId: string, kind: "melee" | "ranged", setKind: (kind: "ranged") => void) {
  const t = useTranslation();
  const [doer, setDoer] = useState<string>();
  const [selectedWeapons, setSelectedWeapons] = useState({ melee: "", ranged: "" });
  const attacker = useCharacter<Character>(doer ?? "");
  const pickWithArt = usePickWithArt();
  const { characters } = useLiveEvent();
  async function selectAttacker() {
    const id = await pickWithArt(t("mokaLive.ui.attacker"), "combat", targetId);
    const build = characters.get(id ?? "")?.build as Build | undefined;
    setDoer(id);
    if (build && listCombatWeapons(build).every((weapon) => getWeaponKind(weapon) === "ranged")) setKind("ranged");
  }
  if (!attacker) {
    const field = (
      <Button icon={Swords} onPress={() => void selectAttacker()}>
        {t("mokaLive.ui.attacker")}
      </Button>
    );
    return [field, {}] as const;
  }
  const weapons = listCombatWeapons(attacker.build).filter((candidate) => canDealHit(candidate, kind));
  // An unrecognised weapon counts for a ranged hit only once the referee selects it.
  const weapon = weapons.includes(selectedWeapons[kind])
    ? selectedWeapons[kind]
    : weapons.find((candidate) => (getWeaponKind(candidate) ?? "melee") === kind);
  const options = [
    ...weapons.map((value) => ({ value, label: t.tell(TERMS.toMessageParam(value)) })),
    { value: "", label: t("mokaLive.ui.noAttacker") },
  ];
  const field = (
    <SegmentedControl
      label={t(weapon ? "mokaLive.ui.struckBy" : "mokaLive.ui.noCombat", { who: getDisplayName(attacker) })}
      value={weapon}
      options={options}
      onChange={(value) => (value ? setSelectedWeapons({ ...selectedWeapons, [kind]: value }) : setDoer(undefined))}
    />
  );
  return [field, { doer, weapon }] as const;
}
