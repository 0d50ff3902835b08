import { createRefusal, type Refusal } from "../../engine/refusal.ts";
import type { ImageInfo } from "../../protocol/messages.ts";

interface UploadOptions {
  /** Receives the fraction that has been sent, from 0 to 1. */
  onProgress?(fraction: number): void;
  signal?: AbortSignal;
}

/** Uses `XMLHttpRequest`, since `fetch` reports no upload progress. */
export function uploadImage(key: string, file: Blob, { onProgress, signal }: UploadOptions = {}) {
  return new Promise<ImageInfo | Refusal>((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", "/api/pictures");
    request.setRequestHeader("authorization", `Bearer ${key}`);
    request.setRequestHeader("content-type", "application/octet-stream");
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    request.onloadend = () => resolve(request.response ?? createRefusal("app.unreachable"));
    signal?.addEventListener("abort", () => request.abort());
    request.send(file);
  });
}
