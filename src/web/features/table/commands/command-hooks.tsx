import { useEffect, useState } from "react";
import { isDelayed, type SendOptions, type TableClient } from "../../../../client/connection/table-client.ts";
import { submitDrafts } from "../../../../client/drafts/draft-submission.ts";
import { drafts } from "../../../../client/drafts/drafts.ts";
import { getPreconditions } from "../../../../engine/commands/revisions.ts";
import type { Preview } from "../../../../engine/commands/submit.ts";
import type { Tagged } from "../../../../engine/game.ts";
import type { Refusal } from "../../../../engine/refusal.ts";
import { isRefusal } from "../../../../engine/refusal.ts";
import { createMessage } from "../../../../i18n/message.ts";
import { openDialog, useSubmitDialog } from "../../../components/dialog/dialog.tsx";
import { tryLoadModule } from "../../../components/lazy-component.tsx";
import { showToast } from "../../../components/toasts.tsx";
import { useClientState, useTableSession } from "../session-context.ts";
import { DuplicateDialog } from "./pending-commands.tsx";

interface SendCommandOptions {
  realDice?: boolean;
  /** The keys of the drafts that the command was built from. They are discarded when it is accepted. */
  draftKeys?: string[];
}

export type SendCommand<Command> = (command: Command, options?: SendCommandOptions) => Promise<boolean>;

/**
 * Returns a function that sends a command with the displayed revisions as preconditions, shows any refusal, and
 * resolves with whether it was accepted. With `realDice`, it prompts for each face that the rules need.
 */
export function useSendCommand<Command>(): SendCommand<Command> {
  const { client, seat, screens } = useTableSession();
  return async (command, options) => {
    showToast(null);
    const state = client.state.get();
    const preconditions = getPreconditions(screens.revisions, state.fragments, seat, command as Tagged);
    const draftVersions = drafts.getVersions(options?.draftKeys ?? []);
    const isDuplicate =
      isDelayed(state) &&
      state.unsent.some((unsentCommand) => JSON.stringify(unsentCommand) === JSON.stringify(command));
    if (isDuplicate && !(await confirmDuplicate())) return false;
    let dice = options?.realDice ? ([] as number[]) : undefined;
    const sendOnce = (): Promise<Refusal | null> =>
      submitDrafts(draftVersions, () => sendWithDelayNotice(client, command, { dice, preconditions }));
    let refusal = await sendOnce();
    while (dice && refusal?.needsDice) {
      const dicePad = await tryLoadModule(() => import("../dice/dice-pad.tsx"));
      const faces = await dicePad?.promptForDice(refusal.needsDice);
      if (!faces) return false;
      dice = [...dice, ...faces];
      refusal = await sendOnce();
    }
    if (!refusal) drafts.removeVersions(draftVersions);
    else if (refusal.refused.key !== "refusal.withdrawn") showToast(refusal.refused);
    return !refusal;
  };
}

async function confirmDuplicate(): Promise<boolean> {
  let isConfirmed = false;
  function confirmRepeat() {
    isConfirmed = true;
  }
  await openDialog(<DuplicateDialog onRepeat={confirmRepeat} />);
  return isConfirmed;
}

/** Sends `command`. If it is the first delayed command and a dialog hides the status bar, a toast reports the delay. */
async function sendWithDelayNotice(
  client: TableClient,
  command: unknown,
  options: SendOptions,
): Promise<Refusal | null> {
  let isNoticeShown = false;
  const stopWatching = client.state.subscribe(() => {
    const state = client.state.get();
    if (isNoticeShown || !isDelayed(state) || state.unsent[0] !== command) return;
    if (!document.querySelector("dialog[open]")) return;
    isNoticeShown = true;
    showToast(createMessage("waiting.queued"));
  });
  const refusal = await client.send(command, options);
  stopWatching();
  if (isNoticeShown) showToast(null);
  return refusal;
}

/**
 * Like `useSendCommand`, but closes the enclosing dialog if the command is accepted. On a refusal, the input is kept.
 */
export function useSendAndClose<Command>(): SendCommand<Command> {
  const send = useSendCommand<Command>();
  const submitDialog = useSubmitDialog();
  return (command, options) => submitDialog((draftKeys) => send(command, { draftKeys, ...options }));
}

/**
 * Returns a preview of each of `commands`, requested again whenever the view changes. Empty until the first response.
 */
export function usePreviews<Forecast>(commands: readonly unknown[]): (Preview<Forecast> | undefined)[] {
  const { client } = useTableSession();
  const fragments = useClientState((state) => state.fragments);
  const [previews, setPreviews] = useState<Preview[]>([]);
  const commandsJson = JSON.stringify(commands);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a change in the view may change the previews
  useEffect(() => {
    let isCurrent = true;
    void client
      .preview(JSON.parse(commandsJson))
      .then((response) => isCurrent && setPreviews(isRefusal(response) ? [] : response));
    return () => {
      isCurrent = false;
    };
  }, [client, commandsJson, fragments]);
  return previews.length === commands.length ? (previews as Preview<Forecast>[]) : [];
}
