import { fetchApi } from "./http.ts";

/** `scaled` is the full image unless it is too large to display. */
export type ImageSize = "scaled" | "thumbnail";

/** Resolves with null on an error status. Rejects if the server is unreachable. */
export async function fetchImage(key: string, id: string, size: ImageSize): Promise<Blob | null> {
  const response = await fetchApi(`pictures/${encodeURIComponent(id)}?${size}=true`, { key });
  return response.ok ? response.blob() : null;
}
