import { Row } from "../../components/button.tsx";
import { Avatar } from "../cast/avatar.tsx";
import { PagedList } from "../documents/paged-list.tsx";
import type { PlannedHero } from "./class-plan.ts";

export function ClassPreview({ heroes }: { heroes: PlannedHero[] }) {
  const hasTeams = heroes.some(({ children }) => children.length > 1);
  return (
    <PagedList items={heroes} pageSize={40} className={hasTeams ? undefined : "class-preview"} growsOnScroll>
      {({ preset: { icon, portrait }, displayName, children }) => (
        <div key={displayName} className="list-option">
          <Row
            before={<Avatar token={{ name: displayName, icon, portrait }} imageSize="thumbnail" />}
            title={displayName}
            note={children.join(", ") !== displayName && children.join(", ")}
          />
        </div>
      )}
    </PagedList>
  );
}
