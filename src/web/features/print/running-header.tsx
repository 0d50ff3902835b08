/** Repeats `texts` at the top of every sheet of paper that its `.print-page` fills. It must be that page's first child. */
export function RunningHeader({ texts }: { texts: (string | undefined)[] }) {
  return (
    <div className="running-header">
      <p>{texts.filter(Boolean).join(" · ")}</p>
    </div>
  );
}
