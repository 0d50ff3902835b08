import { dequal } from "dequal/lite";
import { normalizeName, type RosterSecrets } from "../../../../../engine/characters/roster.ts";
import { refuse } from "../../../../../engine/refusal.ts";
import { cloneAsJson } from "../../../../../util/json-clone.ts";
import type { LiveHandlerContext } from "../handler-context.ts";
import { MAX_FACTIONS } from "../limits.ts";
import type { CommandOf } from "../schemas.ts";
import { type CharacterSecrets, type Faction, getOwnProperty } from "../state.ts";

/** Emits one command's changes to factions and secret goals. It tracks the factions that the command itself adds. */
export class SecretsWriter {
  readonly #context: LiveHandlerContext;
  readonly #inBulk: boolean;
  readonly #factionsByName: Map<string, Faction>;

  constructor(context: LiveHandlerContext, inBulk = false) {
    this.#context = context;
    this.#inBulk = inBulk;
    const factions = Object.values(context.state.factions ?? {});
    this.#factionsByName = new Map(factions.map((faction) => [normalizeName(faction.name), faction]));
  }

  /** Looks up a faction by id or name. */
  requireFaction(reference: string): Faction {
    return (
      getOwnProperty(this.#context.state.factions ?? {}, reference) ??
      this.#factionsByName.get(normalizeName(reference)) ??
      refuse("desk.faction.refusal.missing", { name: reference })
    );
  }

  /** Changes `existing`, or adds a faction if it is undefined. */
  writeFaction(existing: Faction | undefined, name: string, text = existing?.text ?? ""): Faction {
    const namesake = this.#factionsByName.get(normalizeName(name));
    if (namesake && namesake.id !== existing?.id) refuse("desk.faction.refusal.nameTaken", { name });
    if (!existing && this.#factionsByName.size >= MAX_FACTIONS)
      refuse("desk.faction.refusal.tooMany", { limit: MAX_FACTIONS });
    const faction = { id: existing?.id ?? this.#context.decision.generateId(), name, text };
    this.#factionsByName.set(normalizeName(name), faction);
    if (!dequal(faction, existing)) this.#context.emit({ type: "factionWritten", faction, inBulk: this.#inBulk });
    return faction;
  }

  /** An undefined `factionId` or `goal` is left unchanged, and an empty one is cleared. */
  assignSecrets(who: string, { factionId, goal }: CharacterSecrets): void {
    const current = getOwnProperty(this.#context.state.characters, who)?.secrets ?? {};
    const secrets = cloneAsJson({
      factionId: (factionId ?? current.factionId) || undefined,
      goal: (goal ?? current.goal) || undefined,
    });
    if (!dequal(secrets, current)) this.#context.emit({ type: "secretsAssigned", who, secrets, inBulk: this.#inBulk });
  }

  /** Applies a roster row's cells, adding its faction if that is new. Returns whether anything changed. */
  importSecrets(who: string, { faction: name, factionText, goal }: RosterSecrets = {}): boolean {
    const eventCount = this.#context.events.length;
    const existing = name ? this.#factionsByName.get(normalizeName(name)) : undefined;
    const factionId = name && this.writeFaction(existing, existing?.name ?? name, factionText || undefined).id;
    this.assignSecrets(who, { factionId, goal });
    return this.#context.events.length > eventCount;
  }
}

export function writeFaction(context: LiveHandlerContext, { faction, name, text }: CommandOf<"writeFaction">): void {
  const writer = new SecretsWriter(context);
  const existing = faction === undefined ? undefined : writer.requireFaction(faction);
  writer.writeFaction(existing, name ?? existing?.name ?? refuse("fault.missing", { field: "name" }), text);
}

export function removeFaction(context: LiveHandlerContext, { faction }: CommandOf<"removeFaction">): void {
  const writer = new SecretsWriter(context, true);
  const { id } = writer.requireFaction(faction);
  for (const character of Object.values(context.state.characters))
    if (character.secrets?.factionId === id) writer.assignSecrets(character.id, { factionId: "" });
  context.emit({ type: "factionRemoved", id });
}

export function assignSecrets(context: LiveHandlerContext, { who, faction, goal }: CommandOf<"assignSecrets">): void {
  const writer = new SecretsWriter(context);
  const factionId = faction === null ? "" : faction && writer.requireFaction(faction).id;
  for (const id of new Set(who.map((reference) => context.requireCharacter(reference).id)))
    writer.assignSecrets(id, { factionId, goal });
}
