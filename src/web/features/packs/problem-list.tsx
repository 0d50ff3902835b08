import "./packs.css";
import { useEffect, useRef } from "react";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import type { PackProblems } from "../../../protocol/packs.ts";
import { useTranslation } from "../../i18n/use-translation.ts";

/** Lists every problem of a pack, with its line, and scrolls to them. `heading` defaults to their count. */
export function ProblemList({ failure, heading }: { failure: PackProblems | Refusal; heading?: string }) {
  const t = useTranslation();
  const sectionRef = useRef<HTMLElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new `failure` must be seen
  useEffect(() => void sectionRef.current?.scrollIntoView({ block: "nearest" }), [failure]);
  const problems: PackProblems["problems"] = isRefusal(failure)
    ? t
        .tell(failure.refused)
        .split("\n")
        .map((text) => ({ text }))
    : failure.problems;
  if (problems.length === 0) return null;
  const isSingleRefusal = isRefusal(failure) && problems.length === 1;
  return (
    <section ref={sectionRef} className="pack-problems stack gap-small">
      <p className="text-error" role="alert">
        {isSingleRefusal ? problems[0]?.text : (heading ?? t("pack.problems", { count: problems.length }))}
      </p>
      {!isSingleRefusal && (
        <ul tabIndex={0}>
          {problems.map(({ line, text }, index) => (
            <li key={index}>
              {line !== undefined && <strong>{t("pack.line", { line })}</strong>} {text}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
