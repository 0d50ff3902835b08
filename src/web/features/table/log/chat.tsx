import { Dices, SendHorizontal } from "lucide-react";
import { useRef } from "react";
import { COMMAND_PREFIX, parseChatInput } from "../../../../client/chat-input.ts";
import { MAGISTER } from "../../../../engine/audience.ts";
import { canAddress, getChatMode } from "../../../../engine/commands/chat-mode.ts";
import type { TableCommand } from "../../../../engine/commands/table-commands.ts";
import { LIMITS } from "../../../../engine/limits.ts";
import { isRefusal } from "../../../../engine/refusal.ts";
import { Button } from "../../../components/button.tsx";
import { TextInput } from "../../../components/forms/fields.tsx";
import { openLazyDialog } from "../../../components/lazy-component.tsx";
import { showToast } from "../../../components/toasts.tsx";
import { useDraft } from "../../../drafts/use-draft.ts";
import { withCatalogues } from "../../../i18n/language.ts";
import { useTranslation } from "../../../i18n/use-translation.ts";
import { useSendCommand } from "../commands/command-hooks.tsx";
import { useTableSession, useTableView } from "../session-context.ts";

/** The recipient is stored with the text, so that a reload cannot make a whisper public. `to` is "" for everyone. */
const EMPTY_DRAFT = { text: "", to: "" };

export function Chat() {
  const t = useTranslation();
  const send = useSendCommand<TableCommand>();
  const { seat, game } = useTableSession();
  const tableView = useTableView();
  const { players, owner } = tableView;
  const chat = getChatMode(tableView, seat);
  const seats = owner ? players : [MAGISTER, ...players];
  const otherSeats = seats.filter((otherSeat) => otherSeat !== seat && canAddress(tableView, seat, otherSeat));
  const [draft, setDraft] = useDraft("chat", EMPTY_DRAFT, { isStandalone: true });
  const { text, to } = draft;
  const inputRef = useRef<HTMLInputElement>(null);

  async function submitMessage() {
    if (!text.trim()) return inputRef.current?.focus();
    const recipients = seats.map((seat) => ({ seat, name: t.tell({ seat }) }));
    const command = parseChatInput(text, to || undefined, recipients);
    if (isRefusal(command)) return showToast(command.refused);
    // Cleared immediately, so that the user can keep typing while offline.
    setDraft({ text: "", to });
    const isSent = await send(command);
    if (!isSent && (!inputRef.current?.value || inputRef.current.value === text)) setDraft(draft);
  }

  async function loadDiceTray() {
    const { DiceTray } = await withCatalogues(import("../dice/dice-tray.tsx"), "diceTray");
    return <DiceTray to={(chat !== "off" && to) || undefined} />;
  }

  const diceButton = <Button icon={Dices} label={t("chat.dice")} onPress={() => openLazyDialog(loadDiceTray)} />;
  const modeNotice = t("log.chat", { chat });
  if (chat === "off")
    return (
      <div className="chat row">
        <p className="grow text-muted">{modeNotice}</p>
        {diceButton}
      </div>
    );
  const audience = to ? t("chat.rollHint.whisper", { to: { seat: to } }) : t("chat.rollHint.everyone");
  return (
    <form
      className="chat"
      onSubmit={(event) => {
        event.preventDefault();
        void submitMessage();
      }}
    >
      {chat !== "open" && <p className="chat-hint text-muted">{modeNotice}</p>}
      {COMMAND_PREFIX.test(text) && <p className="chat-hint text-muted">{t("chat.rollHint", { audience })}</p>}
      <select
        className={to ? "input whisper" : "input"}
        aria-label={t("chat.to")}
        value={to}
        onChange={(event) => setDraft({ text, to: event.target.value })}
      >
        <option value="">{t("chat.everyone")}</option>
        {/* A recipient who has left stays selected, so that the whisper is refused instead of sent to everyone. */}
        {[...new Set([...otherSeats, to])].filter(Boolean).map((otherSeat) => (
          <option key={otherSeat} value={otherSeat}>
            {t.tell({ seat: otherSeat })}
          </option>
        ))}
      </select>
      <TextInput
        ref={inputRef}
        aria-label={t("chat.message")}
        placeholder={t(to ? "chat.whisper" : "chat.say")}
        maxLength={LIMITS.chatLength}
        enterKeyHint="send"
        value={text}
        onChange={(text) => setDraft({ text, to })}
      />
      {!game.isLive && diceButton}
      <button type="submit" className="button icon" aria-label={t("chat.send")}>
        <SendHorizontal aria-hidden />
      </button>
    </form>
  );
}
