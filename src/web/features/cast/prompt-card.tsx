import "./cast.css";
import type { ReactNode } from "react";

interface PromptCardProps {
  text: string;
  aside?: ReactNode;
  /** The name by which an adventure's hints refer to it. */
  control?: string;
  children?: ReactNode;
}

/** A dock card for a pending prompt. */
export function PromptCard({ text, aside, control, children }: PromptCardProps) {
  return (
    <div className="card prompt-card stack" data-control={control}>
      <div className="row">
        <strong className="grow">{text}</strong>
        {aside}
      </div>
      {children}
    </div>
  );
}
