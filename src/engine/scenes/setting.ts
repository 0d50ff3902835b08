import { type Audience, EVERYONE, MAGISTER_ONLY } from "../audience.ts";
import type { TokenIcon } from "../characters/token-icons.ts";
import { createLogLines, type LogLine } from "../log/entry.ts";
import type { ViewFragment } from "../views/view-fragment.ts";

/** The fields that a scene has in every game. */
export interface Setting {
  name: string;
  /** Markdown. */
  description: string;
  /** Markdown, visible only to the Magister. */
  notes: string;
  /** The id of an image. */
  picture?: string;
  /** The emblem that is displayed if there is no `picture`. */
  icon?: TokenIcon;
}

/** An undefined field keeps its value. A `picture` or `icon` of null is removed. */
export interface SettingChanges extends Partial<Pick<Setting, "name" | "description" | "notes">> {
  picture?: string | null;
  icon?: TokenIcon | null;
}

export const EMPTY_SETTING: Readonly<Setting> = { name: "", description: "", notes: "" };

/** The view fragment "setting". The notes are in the fragment "notes". */
type SettingView = Omit<Setting, "notes">;

const PUBLIC_FIELDS = ["name", "description", "picture", "icon"] as const;

/** Returns the `Setting` fields of `setting`, with `changes` applied. */
export function mergeSetting(setting: Setting, changes: SettingChanges): Setting {
  const { name = setting.name, description = setting.description, notes = setting.notes } = changes;
  const { picture = setting.picture, icon = setting.icon } = changes;
  return { name, description, notes, ...(picture && { picture }), ...(icon && { icon }) };
}

const hasPublicDifference = (before: Setting, after: Setting) =>
  PUBLIC_FIELDS.some((field) => before[field] !== after[field]);

export function hasSettingChanges(setting: Setting, changes: SettingChanges): boolean {
  const merged = mergeSetting(setting, changes);
  return merged.notes !== setting.notes || hasPublicDifference(setting, merged);
}

export function buildSettingFragments(setting: Setting): ViewFragment<SettingViewSchema>[] {
  const { name, description, picture, icon, notes } = setting;
  return [
    { key: "setting", audience: EVERYONE, value: { name, description, picture, icon } },
    { key: "notes", audience: MAGISTER_ONLY, value: notes },
  ];
}

/** Returns a read-aloud log line for `text`, or none if it is blank. */
export function narrateDescription(audience: Audience, text = ""): LogLine[] {
  return text.trim() ? createLogLines(audience, "plain", { text }, "story") : [];
}

export function narrateSceneOpening({ name, description }: Setting): LogLine[] {
  return [
    ...createLogLines(EVERYONE, name ? "plain" : "scene.log.opened", { text: name }, "heading"),
    ...narrateDescription(EVERYONE, description),
  ];
}

/** A change to only the notes is visible only to the Magister. */
export function narrateSettingChange(before: Setting, after: Setting): LogLine[] {
  const audience = hasPublicDifference(before, after) ? EVERYONE : MAGISTER_ONLY;
  return createLogLines(audience, "scene.log.rewritten", {}, "quiet");
}

export interface SettingViewSchema {
  setting: SettingView;
  notes?: string;
}
