import { dequal } from "dequal/lite";
import { EVERYONE, isVisibleTo, MAGISTER, SCREEN, type SeatId, type Viewer } from "../../engine/audience.ts";
import type { Entry } from "../../engine/log/entry.ts";
import { createSectionPatch, SerializedView, type ViewPatch } from "../../engine/views/serialized-view.ts";
import type { ViewFragment } from "../../engine/views/view-fragment.ts";
import type { Language } from "../../i18n/languages.ts";
import type { DismissedMessage, OnlineView, SeatRequestView, WelcomeMessage } from "../../protocol/messages.ts";
import type { HostViewSchema } from "../../protocol/view-schema.ts";
import { waitForTimeSlice } from "../time-slice.ts";
import { includeUnchanged, ReaderGroup } from "./translation/reader-group.ts";
import type { ViewTranslator } from "./translation/view-translator.ts";
import { createUpdateSerializer, serializeFragments, type UpdateSerializer } from "./view-messages.ts";

/** With more devices, presence is published on a timer, since a message to all for each arrival is quadratic. */
const MAX_DEVICES_FOR_IMMEDIATE_PRESENCE = 12;
const PRESENCE_DELAY_MS = 250;

/** One connected device of a seat. */
export interface Subscriber {
  seat: SeatId;
  /** True if the device is the Magister's, viewing as `seat`. */
  isImpersonating?: boolean;
  /** The language that the device reads. Without one, it receives texts as they are stored. */
  language?: Language | undefined;
  send(message: string): void;
  dismiss(reason: DismissedMessage["reason"]): void;
}

/** Viewing as a player must not expose data hidden from the Magister, such as a journal or a hand of cards. */
export const getViewer = ({ seat, isImpersonating }: Subscriber): Viewer => (isImpersonating ? [seat, MAGISTER] : seat);

/**
 * The subscribers of a table and the view published to them. It never reads the state, so it cannot publish uncommitted
 * changes.
 */
export class SubscriberSet {
  readonly view = new SerializedView();
  /** The seat that receives the seat requests and the number of shared screens. */
  managingSeat = MAGISTER;
  /** Maps each subscriber to the hash of the key that authenticated it. */
  readonly #subscribers = new Map<Subscriber, string>();
  readonly #announcePresence: (seats: SeatId[]) => void;
  #seats: readonly SeatId[] = [];
  /** The seat of each device that is online at another server. */
  #remoteSeats: readonly SeatId[] = [];
  #presenceTimer: NodeJS.Timeout | undefined;
  #translator: ViewTranslator | undefined;

  /** `announcePresence` receives the seat of each locally connected device, on every connect and disconnect. */
  constructor(announcePresence: (seats: SeatId[]) => void = () => {}) {
    this.#announcePresence = announcePresence;
  }

  get isEmpty(): boolean {
    return this.#subscribers.size === 0;
  }

  /** The translator that the view was last published with. Undefined until the table has been loaded. */
  get translator(): ViewTranslator | undefined {
    return this.#translator;
  }

  /** Translates, in steps, what publishing `patch` with `translator` will send. */
  *prepareTranslations(patch: ViewPatch, translator: ViewTranslator): Generator<undefined> {
    for (const [language, subscribers] of this.#groupByLanguage()) {
      if (!language) continue;
      const group = new ReaderGroup(language, subscribers);
      const fragments = [
        ...(translator === this.#translator ? [] : this.view.listFragments()),
        ...patch.flatMap(({ subjects }) => subjects.flatMap((subject) => subject.fragments ?? [])),
      ];
      yield* translator.prepareFragments(
        fragments.filter((fragment) => group.canSee(fragment)),
        language,
      );
    }
  }

  /** Publishes `patch` and `entries`. If `players` has changed, it first dismisses the subscribers of removed seats. */
  publishChanges(
    patch: ViewPatch,
    entries: readonly Entry[],
    players?: readonly SeatId[],
    translator = this.#translator,
  ): void {
    if (players) {
      this.#seats = [MAGISTER, ...players];
      const seats = new Set([...this.#seats, SCREEN]);
      this.dismissWhere((seat) => !seats.has(seat), "removed");
    }
    const changes = this.view.applyPatch(players ? [...patch, this.#buildPresencePatch()] : patch);
    const previous = this.#translator ?? translator;
    this.#translator = translator;
    let serializeStored: UpdateSerializer | undefined;
    const getStoredSerializer = () => {
      serializeStored ??= createUpdateSerializer(changes, entries);
      return serializeStored;
    };
    for (const [language, subscribers] of this.#groupByLanguage()) {
      const translated =
        language &&
        translator &&
        previous &&
        new ReaderGroup(language, subscribers).translateUpdate(
          previous === translator ? changes : includeUnchanged(changes, this.view.listFragments()),
          entries,
          previous,
          translator,
        );
      const getUpdate = translated
        ? createUpdateSerializer(translated.changes, translated.entries)
        : getStoredSerializer();
      for (const subscriber of subscribers) {
        const update = getUpdate(getViewer(subscriber));
        if (update) subscriber.send(update);
      }
    }
    for (const { key, after } of changes) if (!after) translator?.evictFragment(key);
  }

  publishSeatRequests(value: SeatRequestView[]): void {
    const fragment: ViewFragment<HostViewSchema> = { key: "seatRequests", audience: [this.managingSeat], value };
    this.publishChanges([createSectionPatch("seatRequests", value.length > 0 ? [fragment] : [])], []);
  }

  /** Sends a public `message` that is not part of the view to every subscriber but `sender`. */
  broadcastMessage(message: string, sender?: Subscriber): void {
    for (const subscriber of this.#subscribers.keys()) if (subscriber !== sender) subscriber.send(message);
  }

  /** Whether `text` occurs in the key or value of any fragment visible to `seat`. */
  containsText(seat: SeatId, text: string): boolean {
    return this.listVisible(seat).some(({ key, json }) => key.includes(text) || json.includes(text));
  }

  /** Lists the fragments that `viewer` can see, as they are stored. */
  listVisible(viewer: Viewer) {
    return this.view.listFragments().filter(({ audience }) => isVisibleTo(audience, viewer));
  }

  /** Lists the seats that have a device at any server. The shared screen is not one. */
  listOnlineSeats(deviceSeats = this.#listDeviceSeats()): SeatId[] {
    const onlineSeats = new Set(deviceSeats);
    return this.#seats.filter((seat) => onlineSeats.has(seat));
  }

  add(subscriber: Subscriber, keyHash: string, welcome: Omit<WelcomeMessage, "parts">): void {
    this.#publishPresence(subscriber);
    const { language } = subscriber;
    const log = this.#translator?.content.translateValue(welcome.log, language) ?? welcome.log;
    const fragments = this.listVisible(getViewer(subscriber)).map(
      (fragment) => (language && this.#translator?.translateFragment(fragment, language)) ?? fragment,
    );
    subscriber.send(`${JSON.stringify({ ...welcome, log }).slice(0, -1)},"parts":${serializeFragments(fragments)}}`);
    this.#subscribers.set(subscriber, keyHash);
    this.#announcePresence(this.#listLocalSeats());
  }

  remove(subscriber: Subscriber): void {
    this.removeWhere((candidate) => candidate === subscriber);
    this.#publishPresence();
  }

  setRemoteSeats(seats: readonly SeatId[]): void {
    if (dequal(seats, this.#remoteSeats)) return;
    this.#remoteSeats = seats;
    this.#publishPresence();
  }

  /** Removes and returns the matching subscribers. The caller must send them the reason. */
  removeWhere(shouldRemove: (subscriber: Subscriber, keyHash: string) => boolean): Subscriber[] {
    const removed: Subscriber[] = [];
    for (const [subscriber, keyHash] of this.#subscribers)
      if (shouldRemove(subscriber, keyHash)) removed.push(subscriber);
    for (const subscriber of removed) this.#subscribers.delete(subscriber);
    if (removed.length > 0) this.#announcePresence(this.#listLocalSeats());
    return removed;
  }

  dismissWhere(shouldRemove: (seat: SeatId) => boolean, reason: DismissedMessage["reason"]): void {
    for (const subscriber of this.removeWhere(({ seat }) => shouldRemove(seat))) subscriber.dismiss(reason);
  }

  #listLocalSeats(joining: Subscriber[] = []): SeatId[] {
    return [...this.#subscribers.keys(), ...joining]
      .filter(({ isImpersonating }) => !isImpersonating)
      .map(({ seat }) => seat);
  }

  #listDeviceSeats(joining: Subscriber[] = []): SeatId[] {
    return [...this.#listLocalSeats(joining), ...this.#remoteSeats];
  }

  #groupByLanguage() {
    return Map.groupBy(this.#subscribers.keys(), ({ language }) => language);
  }

  #publishPresence(...joining: Subscriber[]): void {
    if (this.#subscribers.size <= MAX_DEVICES_FOR_IMMEDIATE_PRESENCE)
      this.publishChanges([this.#buildPresencePatch(joining)], []);
    else this.#presenceTimer ??= setTimeout(() => void this.#publishDelayedPresence(), PRESENCE_DELAY_MS).unref();
  }

  async #publishDelayedPresence(): Promise<void> {
    await waitForTimeSlice();
    this.#presenceTimer = undefined;
    this.publishChanges([this.#buildPresencePatch()], []);
  }

  #buildPresencePatch(joining: Subscriber[] = []) {
    const devices = this.#listDeviceSeats(joining);
    const value: OnlineView = this.listOnlineSeats(devices);
    return createSectionPatch("presence", [
      { key: "online", audience: EVERYONE, value },
      { key: "screens", audience: [this.managingSeat], value: devices.filter((seat) => seat === SCREEN).length },
    ] satisfies ViewFragment<HostViewSchema>[]);
  }
}
