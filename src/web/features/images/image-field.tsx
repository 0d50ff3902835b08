import { ImagePlus, Trash2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { getMaxImageBytes, toMegabytes } from "../../../engine/limits.ts";
import { createRefusal, isRefusal } from "../../../engine/refusal.ts";
import type { Message } from "../../../i18n/message.ts";
import type { ImageInfo } from "../../../protocol/messages.ts";
import { Button } from "../../components/button.tsx";
import { ErrorMessage } from "../../components/forms/error-messages.tsx";
import { FileButton } from "../../components/forms/file-button.tsx";
import { tryLoadModule } from "../../components/lazy-component.tsx";
import { useTranslation } from "../../i18n/use-translation.ts";
import { useTableSession } from "../table/session-context.ts";
import { UploadedImage } from "./uploaded-image.tsx";

interface ImageFieldProps {
  label: string;
  /** The id of the current image. */
  value: string | null | undefined;
  /** Receives null when the image is removed. */
  onChange(image: ImageInfo | null): void;
  /** A larger image is scaled down before upload. */
  maxSidePx?: number;
}

export function ImageField({ label, value, onChange, maxSidePx }: ImageFieldProps) {
  const t = useTranslation();
  const { client, isMagister } = useTableSession();
  const [error, setError] = useState<Message | null>(null);
  // The form may change during a slow upload, and a stale `onChange` would revert those edits.
  const onChangeRef = useRef(onChange);
  useEffect(() => {
    onChangeRef.current = onChange;
  });
  const maxBytes = getMaxImageBytes(isMagister);
  const limitMegabytes = toMegabytes(maxBytes);

  async function handleUpload(file: File) {
    if (client.isReadOnly) return setError(createRefusal("refusal.onlyLooking").refused);
    // An upload needs the server in any case, so its code loads on first use.
    const uploader = await tryLoadModule(() => import("./scale-and-upload.ts"));
    if (!uploader) return;
    const response = await uploader.scaleAndUpload(client.key, file, maxBytes, maxSidePx);
    setError(isRefusal(response) ? response.refused : null);
    if (!isRefusal(response)) onChangeRef.current(response);
  }

  return (
    <fieldset>
      <legend className="label">{label}</legend>
      <div className="stack gap-small">
        <div className="row">
          {value && <UploadedImage id={value} alt={label} className="thumbnail" />}
          <FileButton
            icon={ImagePlus}
            accept="image/png,image/jpeg,image/webp"
            busyLabel={t("picture.uploading")}
            onPick={handleUpload}
          >
            {t(value ? "picture.change" : "picture.choose")}
          </FileButton>
          {value && <Button variant="quiet" icon={Trash2} label={t("picture.remove")} onPress={() => onChange(null)} />}
        </div>
        {error ? (
          <ErrorMessage message={error} />
        ) : (
          <p className="text-muted">
            {t(maxSidePx ? "picture.hintScaled" : "picture.hint", { limit: limitMegabytes })}
          </p>
        )}
      </div>
    </fieldset>
  );
}
