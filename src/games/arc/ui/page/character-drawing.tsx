import { createContext, use } from "react";
import type { IconName } from "../../../../map/icons.ts";
import { GameIcon } from "../../../../web/components/game-icon.tsx";
import type { CharacterRef } from "../../rules/state.ts";
import type { TokenView } from "../../rules/view.ts";

type Point = [x: number, y: number];

/** Each pose faces right, in a 100 × 100 box. */
const POSES = {
  ready: {
    head: [50, 19],
    neck: [50, 35],
    hip: [50, 57],
    limbs: "M38 93 47 60H53L63 93M44 58 33 48 47 36H53L67 48 56 58",
  },
  lunge: {
    head: [60, 22],
    neck: [54, 37],
    hip: [44, 59],
    limbs: "M68 93 66 70 44 61 28 77 10 90M92 33 73 42 54 38 36 36 27 48",
  },
  triumph: {
    head: [49, 24],
    neck: [50, 40],
    hip: [50, 61],
    limbs: "M33 93 49 62 65 75 67 93M77 8 70 30 51 41 33 50 42 60",
  },
  reel: {
    head: [24, 33],
    neck: [34, 46],
    hip: [50, 64],
    limbs: "M91 70 74 59 51 65 60 79 55 93M57 17 51 35 35 47 21 61 7 58",
  },
  down: { head: [15, 82], neck: [31, 86], hip: [54, 86], limbs: "M88 91 72 68 55 86 93 92M31 86 41 68 52 61" },
} satisfies Record<string, { head: Point; neck: Point; hip: Point; limbs: string }>;

export type Pose = keyof typeof POSES;

const HERO_COLOURS = ["#e23b32", "#1f74d0", "#1d9b57", "#f07f16", "#d6408e", "#0d9aa6"];
const NPC_COLOURS = ["#5b4a8a", "#4d5a63", "#7a4a2b", "#56662c", "#7d2740"];

/** Hashes `text` to an index below `count`, so that a drawing's appearance is stable. */
export function hashToIndex(text: string, count: number): number {
  return [...text].reduce((hash, character) => (hash * 31 + (character.codePointAt(0) ?? 0)) % 9973, 7) % count;
}

/** The characters in the scene, so that each gets a distinct colour until the palette is exhausted. */
export const SceneCastContext = createContext<TokenView[]>([]);

/** An SVG figure. Heroes wear capes, and NPCs have their icon as a head or else a hat, so that colour is not the only distinction. */
export function CharacterDrawing({
  figure: { id, name, npc },
  pose,
  isMirrored,
}: {
  figure: CharacterRef;
  pose: Pose;
  isMirrored?: boolean;
}) {
  const { head, neck, hip, limbs } = POSES[pose];
  const palette = npc ? NPC_COLOURS : HERO_COLOURS;
  const members = use(SceneCastContext).filter((member) => member.npc === npc);
  const index = members.findIndex((member) => member.id === id);
  const icon = npc ? members[index]?.icon : undefined;
  const colour = palette[index < 0 ? hashToIndex(name, palette.length) : index % palette.length];
  const renderBody = (stroke: string | undefined, outline: number) => (
    <g fill="none" stroke={stroke}>
      <path d={limbs} strokeWidth={8 + outline} />
      <path d={`M${neck} ${hip}`} strokeWidth={15 + outline} />
    </g>
  );
  const isDazed = pose === "reel" || pose === "down";
  return (
    <svg className="arc-figure" data-mirrored={isMirrored} viewBox="-2 -2 104 102" aria-hidden>
      {!npc && pose !== "down" && (
        <path className="arc-cape" d={`M${neck}m0-5q-24-2-44 20q13 0 13 11q10-6 15 5q6-14 16-18z`} />
      )}
      {renderBody("currentcolor", 5)}
      {renderBody(colour, 0)}
      <g transform={`translate(${head}) rotate(${isDazed ? -35 : 0})`}>
        {icon ? <IconHead icon={icon} /> : <DrawnHead npc={npc} colour={colour} isDazed={isDazed} />}
      </g>
    </svg>
  );
}

function IconHead({ icon }: { icon: IconName }) {
  return (
    <>
      <circle className="arc-head" cy="-2" r="16" />
      <GameIcon name={icon} x="-13" y="-15" width="26" height="26" stroke="none" />
    </>
  );
}

function DrawnHead({ npc, colour, isDazed }: { npc: boolean; colour: string | undefined; isDazed: boolean }) {
  return (
    <>
      <circle className="arc-head" r="11" />
      {npc ? (
        <path fill={colour} d="M-16-5H17L10-8 8-18-1-16-9-18-10-8z" />
      ) : (
        <path fill={colour} d="M-11 3Q-15-13 0-13L14-15 9-6Q-3-8-5 1z" />
      )}
      <path
        fill="none"
        strokeWidth="1.8"
        d={isDazed ? "M0-2l3 3m0-3-3 3M6-2l3 3m0-3-3 3M2 7q2-3 5-1" : "M2-2v3M7-2v3M1 5q3 2 6 0"}
      />
    </>
  );
}
