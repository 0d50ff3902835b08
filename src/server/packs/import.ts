import { MAGISTER } from "../../engine/audience.ts";
import type { Game } from "../../engine/game.ts";
import { applyMerge, assertPackGame, planMerge } from "../../engine/packs/merge.ts";
import type { MergeChoices, MergeReport } from "../../engine/packs/merge-report.ts";
import { createRefusal, RefusalError } from "../../engine/refusal.ts";
import type { ViewSource } from "../../engine/views/table-view.ts";
import { createSerialQueue } from "../../util/serial-queue.ts";
import { generateId } from "../auth/keys.ts";
import { ImageService, validateImageQuota } from "../images/image-service.ts";
import type { CommandEnvelope } from "../tables/command-envelope.ts";
import type { HostDependencies } from "../tables/host-dependencies.ts";
import type { TableHost } from "../tables/table-host.ts";
import { PackImages, type SanitizedPack } from "./pack-images.ts";

/** Ends an envelope that has nothing to store. Its report tells why. */
const NOT_APPLIED = createRefusal("merge.unchanged");

/** In one batch of commands, a second import would not see the pictures of the first. */
const runSerially = createSerialQueue();

/** Merges one pack into one table. */
export class PackImport {
  readonly #file: SanitizedPack;
  readonly #choices: MergeChoices | undefined;
  readonly #images: PackImages;
  /** The report of the envelope's last decision. */
  report: MergeReport | undefined;

  /** Throws a refusal if `file` is not for `game`. */
  constructor(game: Game, file: SanitizedPack, choices?: MergeChoices) {
    assertPackGame(game, file.game);
    this.#file = file;
    this.#choices = choices;
    this.#images = new PackImages(file.images);
  }

  /** Returns what `apply` would do now. */
  async preview({ store, getTime }: HostDependencies, host: TableHost): Promise<MergeReport> {
    await this.#images.loadStored(store, host.record.id);
    return (await host.readInSteps((source) => this.#plan(source, getTime()))).report;
  }

  /** Stores the merge and its pictures in one commit, unless its report has issues or no changes. Rejects with a refusal. */
  apply({ store, getTime }: HostDependencies, host: TableHost): Promise<MergeReport> {
    const tableId = host.record.id;
    return runSerially(async () => {
      // Reading the table's images here keeps that work out of its queue.
      await this.#images.loadStored(store, tableId);
      if (validateImageQuota([...this.#images.storedImages, ...this.#images.listMissing()]))
        await new ImageService(store, getTime).deleteUnreferenced(tableId);
      const validate = () => this.#images.loadStored(store, tableId).then(() => null);
      const refusal = await host.submitEnvelope(Object.assign(this.createEnvelope(), { validate }));
      if (refusal && refusal !== NOT_APPLIED) throw new RefusalError(refusal);
      return this.report as MergeReport;
    });
  }

  createEnvelope(): CommandEnvelope {
    const planImport = (source: Omit<ViewSource, "game">, now: number) =>
      this.#plan({ ...source, game: this.#file.game }, now);
    const saveReport = (report: MergeReport) => {
      this.report = report;
    };
    const envelope: CommandEnvelope = {
      id: generateId(),
      seat: MAGISTER,
      *decide(table, commandContext) {
        const { images, ...plan } = yield* planImport({ table, personal: commandContext.personal }, commandContext.now);
        saveReport(plan.report);
        if (plan.report.issues.length > 0 || !plan.report.hasChanges) return NOT_APPLIED;
        envelope.images = images;
        yield;
        return applyMerge(table, commandContext, plan);
      },
    };
    return envelope;
  }

  *#plan(source: ViewSource, now: number) {
    const options = { choices: this.#choices, now, resolvePicture: this.#images.resolveId };
    const plan = yield* planMerge(source, this.#file.pack, options);
    const images = this.#images.listMissing(plan.events);
    const quotaRefusal = images.length > 0 && validateImageQuota([...this.#images.storedImages, ...images]);
    if (quotaRefusal) plan.report.issues.push(quotaRefusal.refused);
    return { ...plan, images };
  }
}
