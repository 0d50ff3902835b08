import "./styles/handout.css";
import type { CSSProperties } from "react";
import type { HandoutView } from "../../../engine/documents/documents.ts";
import { HandoutImages } from "../documents/handout.tsx";
import { Markdown } from "../documents/markdown.tsx";
import { ScaleToFit } from "./scale-to-fit.tsx";

export function FeaturedHandout({ handout }: { handout: HandoutView }) {
  const { name, text, pictures } = handout;
  const textContent = (
    <>
      <h2>{name}</h2>
      <Markdown text={text} />
    </>
  );
  return (
    <article className="screen-handout handout">
      {pictures.length > 0 && (
        <div className="screen-images" style={{ "--columns": Math.ceil(Math.sqrt(pictures.length)) } as CSSProperties}>
          <HandoutImages {...handout} />
        </div>
      )}
      {text.trim() ? (
        <ScaleToFit minScale={1} maxScale={1.25}>
          {textContent}
        </ScaleToFit>
      ) : (
        textContent
      )}
    </article>
  );
}
