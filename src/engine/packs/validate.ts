import type { SceneAdventure } from "../adventure/design.ts";
import type { LibraryHero, LibraryNpc } from "../documents/documents.ts";
import { type DesignRules, parseByDryRun, parseHero } from "../documents/dry-run.ts";
import { catchRefusal, isRefusal } from "../refusal.ts";
import type { Path, ValidationIssue } from "../validation/issues.ts";

// These check one entry of a pack by a game's rules. The path of an issue is relative to the entry.

/** Returns the refusal that `operation` throws, if any, as an issue at `path`. */
export function listRefusalIssues(operation: () => unknown, path: Path = []): ValidationIssue[] {
  const result = catchRefusal(operation);
  return isRefusal(result) ? [{ path, message: result.refused }] : [];
}

export const validateHero = (rules: DesignRules, { design, waive }: Pick<LibraryHero, "design" | "waive">) =>
  listRefusalIssues(() => parseHero(rules, design, waive));

export const validateNpc = (rules: DesignRules, { design, reward }: LibraryNpc) =>
  listRefusalIssues(() => parseByDryRun(rules, "addNpcs", { character: design, ...(reward && { reward }) }));

/** Reports each trigger whose area, door or thing is not in `scene`. */
export function validateTriggers({ game }: DesignRules, scene: object, adventure?: SceneAdventure): ValidationIssue[] {
  const exploration = game.tabletop?.adventure?.exploration;
  return (adventure?.triggers ?? []).flatMap((trigger, index) => {
    const issue = exploration?.validateTrigger({ ...scene, ...adventure }, trigger);
    return issue ? { ...issue, path: ["triggers", index, ...issue.path] } : [];
  });
}

/** Attributes a refusal to the elements of the scene's lists, such as its NPC groups, that are refused alone. */
export function validateScene(rules: DesignRules, scene: object): ValidationIssue[] {
  const validateFields = (fields: object, path?: Path) =>
    listRefusalIssues(() => parseByDryRun(rules, "openScene", fields), path);
  const sceneIssues = validateFields(scene);
  if (sceneIssues.length === 0) return [];
  const lists = Object.entries(scene).filter(([, value]) => Array.isArray(value)) as [string, unknown[]][];
  const bareScene = { ...scene, ...Object.fromEntries(lists.map(([key]) => [key, undefined])) };
  const bareIssues = validateFields(bareScene);
  if (bareIssues.length > 0) return bareIssues;
  const elementIssues = lists.flatMap(([key, elements]) =>
    elements.flatMap((element, index) => validateFields({ ...bareScene, [key]: [element] }, [key, index])),
  );
  return elementIssues.length > 0 ? elementIssues : sceneIssues;
}
