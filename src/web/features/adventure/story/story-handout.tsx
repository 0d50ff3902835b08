import { Mail } from "lucide-react";
import { useEffect } from "react";
import type { HandoutView } from "../../../../engine/documents/documents.ts";
import { lazyComponent } from "../../../components/lazy-component.tsx";
import { useUnreadHandouts } from "../../documents/use-unread-handouts.ts";

const HandoutSheet = lazyComponent(async () => (await import("../../documents/handout.tsx")).HandoutSheet);

/** A handout inside the story. While `isShown`, it counts as read, which removes its banner. */
export function StoryHandout({ handout, isShown }: { handout: HandoutView; isShown: boolean }) {
  const { markRead } = useUnreadHandouts();
  const { id, name } = handout;
  useEffect(() => {
    if (isShown) markRead(id);
  }, [isShown, markRead, id]);
  return (
    <figure className="story-handout">
      <figcaption className="row">
        <Mail aria-hidden />
        {name}
      </figcaption>
      <HandoutSheet {...handout} />
    </figure>
  );
}
