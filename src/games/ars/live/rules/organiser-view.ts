import { MAGISTER_ONLY } from "../../../../engine/audience.ts";
import {
  findSignUp,
  findSignUpLink,
  parseSignUpKey,
  type SignUp,
  type SignUpLink,
} from "../../../../engine/characters/sign-up.ts";
import { createSection, type ViewSection } from "../../../../engine/views/sections.ts";
import type { ViewFragment } from "../../../../engine/views/view-fragment.ts";
import type { Design } from "./ruleset.ts";
import { type CharacterSecrets, type Faction, getOwnProperty, type LiveState, type SignUpApproval } from "./state.ts";

/** The value of the view fragments "signUp/<id>". */
export interface SignUpView extends SignUp<Design> {
  id: string;
  approval?: SignUpApproval | undefined;
}

/** The fragments that only the Magister receives. */
export interface OrganiserViewSchema {
  signUpLink?: SignUpLink;
  [key: `signUp/${string}`]: SignUpView;
  [key: `faction/${string}`]: Faction;
  [key: `secrets/${string}`]: CharacterSecrets;
}

type Fragment = ViewFragment<OrganiserViewSchema>;

export const ORGANISER_SECTIONS: Record<"signUpLink" | "signUps" | "factions" | "secrets", ViewSection<LiveState>> = {
  signUpLink: createSection((_state, personal): Fragment[] => {
    const value = findSignUpLink(personal);
    return value ? [{ key: "signUpLink", audience: MAGISTER_ONLY, value }] : [];
  }),
  signUps: {
    listIds: (_state, personal) => [...personal.keys()].flatMap((key) => parseSignUpKey(key) ?? []),
    build({ signUpApprovals = {} }, id, personal): Fragment[] | undefined {
      const signUp = findSignUp(personal, id);
      const approval = getOwnProperty(signUpApprovals, id);
      return signUp && [{ key: `signUp/${id}`, audience: MAGISTER_ONLY, value: { ...signUp, id, approval } }];
    },
  },
  factions: {
    listIds: ({ factions = {} }) => Object.keys(factions),
    build({ factions = {} }, id): Fragment[] | undefined {
      const value = getOwnProperty(factions, id);
      return value && [{ key: `faction/${id}`, audience: MAGISTER_ONLY, value }];
    },
  },
  secrets: {
    listIds: ({ characters }) => Object.keys(characters),
    build({ characters }, id): Fragment[] | undefined {
      const character = getOwnProperty(characters, id);
      const value = character?.secrets;
      return character && (value ? [{ key: `secrets/${id}`, audience: MAGISTER_ONLY, value }] : []);
    },
  },
};
