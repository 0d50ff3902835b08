import { Observable } from "../../../client/observable.ts";
import type { BinderCategory } from "../../../engine/documents/schemas.ts";

/** Module state, so that the binder reopens on the last selected tab. */
export const selectedTab = new Observable<"world" | "adventure" | BinderCategory>("scene");
