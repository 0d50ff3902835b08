/** Rules messages that ARS Moka adds to those of the tabletop rulesets. */
export const moka = {
  "moka.race": "Race",
  "moka.raceNamed": "Race: {race}",
  "moka.size": "Size",
  "moka.material": "Material",
  "moka.arts": "Arts",
  "moka.sized.short": "size {size}",
  "moka.sized":
    "size {size}{size, select, 1 { (microscopic)} 2 { (tiny)} 3 { (reduced)} 4 { (small)} 5 { (average)} 6 { (large)} 7 { (huge)} 8 { (gigantic)} other {}}",
  "moka.body": "{size}, {hollow, select, true {hollow } other {}}{material}",
  "moka.object": "{body} · {hitPoints, plural, =0 {broken} other {# of {most} hit points}}",
  "moka.measures": "{across} across, reach {reach}",
  "moka.cm": "{cm} cm",
  "moka.metres": "{metres} m",
  "moka.trait":
    "{flaw, select, true {{supernatural, select, true {supernatural} other {natural}} flaw} other {{supernatural, select, true {supernatural power} other {natural ability}}}}",
  "moka.rating": "{step, select, 0 {novice} 1 {beginner} 2 {fair} 3 {good} 4 {expert} other {master}}",
  "moka.artValue": "{value} ({attitude}, {rating})",
  "moka.formula.tenths": "{attitude} {value}{times, plural, =1 {} other { × #}} ÷ 10",
  "moka.formula.build": "size {size} × {material} {multiplier}",
  "moka.item.size": "size {size}{hands, plural, one {} other {, # hands}}",

  "moka.term.related": "half of {text}",
  "moka.term.capped":
    "{item} ({by, select, noArt {without its Art} art {capped by the Art} other {capped by its size}})",
  "moka.term.wielding":
    "{large, select, true {too large for {hands, plural, one {one hand} other {# hands}}} other {too small to wield}}",
  "moka.term.target": "{larger, select, true {larger} other {smaller}} target",

  "moka.prompt.lesson": "{who} may study {art} with {teacher}, or stop.",

  "moka.log.ran": "{who} runs {spaces, plural, one {# space} other {# spaces}} ({metres} m) to {space}.",
  "moka.log.ranFreely": "{who} runs up to {spaces, plural, one {# space} other {# spaces}} ({metres} m).",
  "moka.log.ranOff": "{who} runs.",
  "moka.log.broken": "{name} breaks.",
  "moka.log.doorDamaged":
    "The door at {space} takes {amount} damage, and has {hitPoints, plural, one {# hit point} other {# hit points}} left.",
  "moka.log.doorBroken": "The door at {space} takes {amount} damage, and breaks open.",
  "moka.log.objectSet":
    "The Magister makes {name} {body}, with {hitPoints, plural, one {# hit point} other {# hit points}}.",
  "moka.log.lessonOffered": "{teacher} offers to teach {art} to {who}.",
  "moka.log.learnt": "{who} learns {art} from {teacher} in {hours, plural, one {an hour} other {# hours}}.",
  "moka.log.lessonEnded": "{teacher} and {who} give up the lesson.",
  "moka.log.experience":
    "{who} {how, select, spent {spends} lost {loses} other {gains}} {count} experience, and has {left}.",
  "moka.log.resized": "{who} is now of {size}.",
  "moka.log.rebuilt": "The Magister makes {who} {body}. Hit points follow from {working}.",
  "moka.log.raceSet": "The Magister changes the race or traits of {who}.",

  "moka.fault.smallArt": "{art} is {value}, but an Art starts at {least} or more.",
  "moka.fault.artBudget":
    "The Arts of {attitude} total {spent}, which is more than {attitude} {most}. Take {count} back.",
  "moka.fault.artTwice": "An Art is listed twice. Give each verb and subject once.",
  "moka.fault.material": "“{material}” is not a material at this table. These are: {known}.",
  "moka.fault.materials": "A table can have at most 50 materials.",
  "moka.fault.bonusNeedsArt":
    "An item’s bonus needs an art to raise. Only a bonus that lasts some turns takes an attitude instead.",
  "moka.fault.attitudePair":
    "Only a weapon serves two Attitudes: it needs an attack as its art, corpus and celeritas, and no turns.",
  "moka.fault.lastingArt":
    "A bonus that lasts some turns goes to an attitude. A spell names an art only if it needs a test.",

  "moka.refusal.oneItem": "A test takes the bonus of one item. Pick one.",
  "moka.refusal.notAnAttack": "{art} is no Art for this attack. It takes “{verb}”, or no Art.",
  "moka.refusal.otherAttitude":
    "{art} is an Art of {home}, so it adds nothing to {attitude}. Test {home}, or pick another Art.",
  "moka.refusal.needsWeapon": "{art} needs such a weapon in hand. Equip one, or pick another Art.",
  "moka.refusal.raisesNothing": "{item} raises no Art, so it adds nothing to a test.",
  "moka.refusal.wrongItem": "{item} does not raise {art}. Pick another item, or another Art.",
  "moka.refusal.runNeedsWholeTurn": "Running takes all three actions, and this turn has begun. Move instead.",
  "moka.refusal.tooFarToRun": "That is {spaces} spaces, and {who} runs {most} in a turn.",
  "moka.refusal.lessonInFight": "A lesson takes hours. Wait until the fight is over.",
  "moka.refusal.inLesson": "{who} is already in a lesson. End that one first.",
  "moka.refusal.noLesson": "{who} is in no lesson. A teacher must offer one first.",
  "moka.refusal.nothingToTeach": "A teacher needs an Art at {least} or more, and {who} has none.",
  "moka.refusal.cannotTeach":
    "A teacher needs {art} at {least} or more, and {who} has {value, plural, =0 {none} other {#}}.",
  "moka.refusal.experience":
    "A lesson costs teacher and pupil {cost} experience each, and {who} has {experience}. The Magister awards it.",
  "moka.refusal.knownArt": "{who} already has {art}. Only the Magister can raise it.",
  "moka.refusal.tooManyArts": "That would pass the limit of {limit} Arts for one character.",
} as const;
