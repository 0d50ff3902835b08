/** One-page rules summaries. Each line of a message is rendered as a line, and a topic's first line is its heading. */
export const summaries = {
  "summary.ars.tests": `Tests
Roll a d{die}. At or under the value you succeed, with one success for each point under it{fewest, plural, =0 {} other {, and at least one}}.
Over the value you fail, with one failure for each point over.
A 1 is always a critical success, and a {die} a critical failure.`,
  "summary.ars.turns": `Your turn
The highest Celeritas goes first.
You have three actions. A test takes {first} on the first, {second} on the second and {third} on the third.
An action is one test, a move of up to your Movement, a potion, a spell, or handling one item.`,
  "summary.ars.attacks": `Attacks
One test, with no defence. Each success is 1 damage.
Melee tests Corpus, within your reach. A ranged attack tests Celeritas.
Each space beyond your Range takes −{scale}. A diagonal step is one space.`,
  "summary.ars.together": `Contests, help and search
In a contest both test. A success beats a failure, and then more successes win.
To help, test too: add half your successes to your ally’s, or take off half your failures.
To search, test Animus. {scale, plural, one {Each success examines} other {Every # successes, or part of that, examine}} one space, joined to yours.`,
  "summary.ars.wounds": `Wounds
Damage takes armour first, and then hit points. Rest does not mend armour.
At 0 hit points you are dead, and drop everything.`,
  "summary.ars.gear": `Gear and spells
An item counts only while it is equipped. A single-use one costs half.
A spell costs its Mana, even if its test fails.`,
  "summary.ars.characters": `Making a character
Share {points} points among Corpus, Celeritas and Animus, each from {least} to {most}. Always round down.`,
  "summary.espresso.value": "The value is an Attitude, plus every bonus and penalty.",
  "summary.espresso.turns": `You may hold the third action, or the second and third. Use them at any moment until the end of your next turn, at the same penalties.
Rest for a whole turn to regain Corpus ÷ 3 hit points and Animus ÷ 3 Mana.`,
  "summary.espresso.load": "You can carry as many items as you have hit points now. Drop any excess at once.",
  "summary.espresso.gear": `The item bonuses on a test cannot add up to more than the Attitude.
Each point of bonus, armour, damage or healing, each turn and each space of reach costs 10 {currencyOther}.`,
  "summary.espresso.derived": `Hit points are Corpus × 2, and Mana is Animus × 3.
Movement is Celeritas spaces, and Range twice that.
You start with Animus × 5 {currencyOther}.`,
  "summary.espresso2611.difficulty": "The Magister may add or take off 1, 3, 5 or 10 for difficulty.",
  "summary.espresso2611.rest":
    "Rest for a whole turn to regain Corpus ÷ 3 hit points, as much armour, and Animus ÷ 3 Mana.",
  "summary.espresso2611.attacks": `Attacks
One test, with no defence. Each success is 1 damage.
Melee tests Corpus, within your reach. A ranged attack tests Celeritas.
Each metre beyond your Range takes −1. A space is 1 m, diagonally too.`,
  "summary.espresso2611.together": `Contests, help and search
In a contest both test. A success beats a failure, and then more successes win.
To help, test too: add half your successes to your ally’s, or take off half your failures.
To search, test Animus. You find all that is hidden within 1 m for each success.`,
  "summary.espresso2611.magic": `Magic
Spend 1 Mana or more, and test Animus. The Mana is spent even if you fail, and a 10 brings a mishap.
Successes + Mana is the damage, healing or bonus, or the turns or metres of any other effect.
A bonus lasts to the end of its bearer’s next turn, and counts as gear.`,
  "summary.espresso2611.wounds": `Wounds and gear
Damage takes armour first, and then hit points. At 0 you are dead, and drop everything.
You can carry as many items as your maximum hit points. An item counts only while it is equipped.
The item bonuses on a test cannot add up to more than the Attitude.
Each point of bonus, armour, damage or healing costs 1 {currencyOne}. A single-use item costs half.`,
  "summary.espresso2611.characters": `Making a character
Share {points} points among Corpus, Celeritas and Animus, each from 1 to 8. Always round up.
A natural power costs 1 point. A supernatural one costs 2, and may be secret.
Hit points are Corpus × 2, and Mana is Animus × 3.
Movement is Celeritas metres, and Range twice that. You start with Animus {currencyOther}.`,
  "summary.moka.value": `The value is an Attitude, one Art, one item’s bonus, and every other bonus and penalty.
An Art with the same subject stands in at half.`,
  "summary.moka.turns": `To run, spend all three actions on moving.
Rest for a whole turn to regain Corpus ÷ 3 hit points and {rest, select, pool {a third of your} other {Animus ÷ 3}} Mana.`,
  "summary.moka.size":
    "Take +10 for every two sizes that the target is larger, and −10 for every two that it is smaller.",
  "summary.moka.gear": `An item’s bonus is at most 5 × its size, and at most your Art.
Wielding one of your size, or up to two smaller, is free. Any other takes −10 for each size of difference. An extra hand takes 10 off for a large one.`,
  "summary.moka.derived": `A human is size 5 and organic. A step of size, another material or an ability costs 10, and a power 20. Flaws pay as much back.
Each Attitude’s Arts total no more than it does, and each is 5 or more.
Hit points are {hitPoints, select, corpus {Corpus × 2. An object’s are size × material} other {size × material}}: {materials}.
Mana is Animus × 0.3, and {currencyOther} Animus × 0.5.
Movement is Celeritas ÷ 10 spaces of 2 m, and Range Celeritas ÷ 5.
A teacher needs the Art at {least}. When the pupil passes an Animus test, each spends {cost} experience, and the pupil gains it at 5.`,
  "summary.cappuccino.turns": `Your turn
The Magister goes first. Then the turn goes round the table, like the hands of a clock.
You have three actions. Each one can use a card, move, do something with a thing, or ask Fate.
You cannot save an action for later.`,
  "summary.cappuccino.cards": `Your five cards
Say the words out loud, and tell what happens. It just works!
{turns, plural, =0 {At this table, cards never rest.} =3 {Then turn the card on its side. Turn it again each time your turn begins. When it is the right way up, it is ready.} one {Then the card rests until your next turn.} other {Then the card rests. It is ready again # turns later.}}
If the words do not fit, the Magister can say no. You get the card and the action back.`,
  "summary.cappuccino.things": `Things
Some cards need a thing. It must be on: in your hand, or worn.
It takes one action to take a thing, put it on, put it away, give it or drop it.
What you take or are given goes into your bag.`,
  "summary.cappuccino.fate": `Ask Fate
When no card fits, ask a question that has a yes or a no.
Roll a die with ten sides. Fate says yes on 5 or less.
Add 1 to that number for each thing that helps you. Take 1 away for each thing against you.`,
  "summary.cappuccino.health": `Health
There are five steps of health, and you start on the best.
Each harm takes you one step down. Each treatment takes you one step up.
On the last step you leave the scene. Only the Magister can bring you back.`,
  "summary.trinity.round": `A round
Declare what you are trying to do.
Assign dice to Force, Grace and Speed: one attribute, one experience, and any other resources that apply. Each approach holds as many dice as its score.
Roll. A 4 or more is a success, and a 1 is a setback. A top face gives a bonus die of that size, for another approach{bonusDice, select, needRoom { that has room} other {, even a full one}}.
The most Speed successes act first. Those who tie act at once.
Cancel in secret, one for one: Force removes Grace, Grace removes Speed, and Speed removes Force.
Resolve in order, spending the successes that are left.
Agree on a complication for each setback.`,
  "summary.trinity.outcomes": `What successes buy
A consequence or a situational resource: 1 for a d4, 2 for a d6, 3 for a d8, 4 for a d10 and 5 for a d12.
Lowering a situational resource: 1 a level. It also drops a level each time that it is placed.
Removing a consequence: 1, 3 or 5, by its slot.
A step toward your side’s goal: 1.`,
  "summary.trinity.consequences": `Consequences and stress
Each attribute has a d4, a d8 and a d12 slot. Use the lowest free one that is big enough{oddConsequences, select, below {, counting a d6 as a d4 and a d10 as a d8} other {}}.
Or take stress: the attribute drops by that many levels until the next scene.
If no slot holds it, take it under another attribute or as a lasting hindrance. You are out of the scene.
Once a round, an opponent may place the die of each consequence.`,
  "summary.trinity.determination": `Pushing your luck
One Determination rerolls any of your dice, adds a d6, performs a feat, tells a piece of the story, or avoids a consequence.
Bring in a hindrance of yours to gain 1 Determination, and hand its die to someone else.
Once a round, after rolling, spend an approach: {spending, select, successes {gain as many successes as its score} other {add its score to one of its dice}}. It drops by 1 until the next game session.`,
  "summary.trinity.characters": `Making a character
Give the approaches 4, 3 and 2, and the attributes d10, d8 and d6.
Take 3 Determination, a few resources from d4 to d12, and one trouble.`,
  "summary.arc.panels": `Panels
The story is a row of comic-book panels, each one act of one character. There are no turns.
You may cut into a panel that has no ruling yet, or into the last one. Yours is then settled first.`,
  "summary.arc.declaring": `Declaring
Say what you attempt and what you aim at, but never how the other side reacts.
Add up the characteristics that help and hinder, each at its rank: (++) is 2, and (−) is −1. One with no rank counts +1 or −1.
The sum is your action score.`,
  "summary.arc.ruling": `The ruling
If the plot needs it to succeed or to fail, it does.
If it is trivial it succeeds, and if it is impossible it fails.
Otherwise the GM sets a difficulty: a base, the scene’s factors, and the characteristics of whoever resists.
Bases: {bases}.`,
  "summary.arc.results": `The result
The margin is the action score less the difficulty.
{good} or more is a success, and {best} or more a critical one.
Any less is a failure, which sends the story somewhere new. Only {worst} or less is a disaster.`,
  "summary.arc.aims": `Aims and openings
A success achieves its aim, and leaves a condition on the target.
The aim adds to the difficulty: {aims}.
So does the foe’s importance: {importances}.
A success can instead make an opening, worth {opening} to later difficulties against that foe.`,
  "summary.arc.randomiser": `Chance
{randomiser, select, cards {Everyone holds four cards. Each side chooses any number in secret, shows them, and draws back to four.
A card of the attribute’s suit is +2, and one of the other suit of that colour +1. Yours add to the score, and the GM’s to the difficulty.
Suits: {suits}.} scissors {Both sides play scissors, stone, paper. The winner gains 1.} coins {Each side flips a coin. Two heads add 1 to the score, and two tails take 1 off.} other {This table uses none: the score meets the difficulty, and that is all.}}`,
  "summary.live.event": `The event
Play runs from “Time in!” to “Time out!”. Whatever you say is said in play.
Open a Master Card only if you meet the condition on its cover. Tear it once read, unless it says otherwise.
What was stolen from you comes back at the next recovery.`,
  "summary.espressoLive.declaring": `Acting
Call “ARS!”, the Attitude and its value, and show any item cards that you use.
Cards cannot add more than the Attitude itself. Tear each one once used, unless it says otherwise.
Against the scene, you pass if your value is at least the one required.
Against a character, both choose their cards first. The higher value wins, and a tie does nothing.`,
  "summary.espressoLive.wounds": `Wounds
In a fight the loser loses the difference in hit points, even if the loser attacked.
You can carry as many cards and objects as you have hit points now. The rest stays on the ground.
At 0 hit points you are dead. Leave your things, and leave the field.`,
  "summary.espressoLive.characters": `Making a character
Share {points} points among Corpus, Celeritas and Animus, each from 1 to 8.
Hit points are Corpus × 2, and Mana is Animus × 3.
A ranged action reaches Celeritas × 2 metres.`,
  "summary.mokaLive.wounds": `Wounds
Each arm and leg has 1 hit point, and the trunk has 2.
A melee hit deals 1, and a ranged hit 2. Call any other amount aloud.
A protection’s points are lost first.
A limb at 0 is unusable. With the trunk at 0 you are {trunk, select, down {down until healed} other {dead}}.`,
  "summary.mokaLive.magic": `Magic
A call is “ARS!”, one simple order, a duration and a distance. Its target obeys at once.
1 Mana buys 10 seconds within 5 metres. Each further Mana adds 10 seconds, or 5 metres.
“Damage!” and “Cure!” move 3 hit points, and 1 more for each further Mana. The target {points, select, shared {shares them among zones} other {picks one zone}}.
If you are hurt while calling, start again.`,
  "summary.mokaLive.cards": `Your own cards
A card has a condition outside and one effect inside. It works once, on someone who reads it on purpose.
One blank gives 20 seconds, or 5 hit points. Each further blank adds 20 seconds, or 2 hit points.
Half your blanks come back at each recovery.`,
  "summary.mokaLive.characters": `Making a character
Say where you come from, what you do and what you want.
Coming in costume gives 1 experience. Your first Art needs 1 in all, the second 3, then 6, 10 and 15.
Start with a weapon, a protection, a tool, and one more object for each Art.`,
} as const;
