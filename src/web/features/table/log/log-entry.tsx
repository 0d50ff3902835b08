import { EyeOff } from "lucide-react";
import { memo, useState } from "react";
import { describePrivacy, type LogItem } from "../../../../engine/log/entry.ts";
import { Die } from "../../../components/die.tsx";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { Prose } from "../../documents/prose.tsx";
import { Breakdown } from "./breakdown.tsx";

export const LogEntry = memo(
  ({ item, isUndone, isLatest }: { item: LogItem; isUndone: boolean; isLatest: boolean }) => {
    const t = useTranslation();
    const [shouldAnimate] = useState(isLatest);
    return (
      <li className={isUndone ? "undone" : undefined} title={new Date(item.at).toLocaleString(t.locale)}>
        {item.lines.map(({ text, working, dice, tone, private: isPrivate, recipients }, index) => (
          <div key={index} className={`log-line ${tone ?? ""} ${dice ? "roll" : ""} ${isPrivate ? "private" : ""}`}>
            {dice && (
              <span className="log-dice">
                {dice.map((die, dieIndex) => (
                  <Die key={dieIndex} {...die} tone={tone} rolling={shouldAnimate} />
                ))}
              </span>
            )}
            <div className="log-body grow">
              {tone === "story" ? (
                <Prose className="log-text" text={t.tell(text)} />
              ) : (
                <span className="log-text">{t.tell(text)}</span>
              )}
              {isPrivate && <EyeOff className="log-icon" role="img" aria-label={t("log.privateMark")} />}
              {isUndone && index === 0 && <span className="badge">{t("log.undoneMark")}</span>}
              {(working || dice) && (
                <span className="log-breakdown text-muted">
                  {working && <Breakdown working={working} />}
                  {dice && item.realDice && <span className="badge">{t("log.realDiceMark")}</span>}
                </span>
              )}
              {recipients && <span className="log-breakdown text-muted">{t.tell(describePrivacy(recipients))}</span>}
            </div>
          </div>
        ))}
      </li>
    );
  },
);
