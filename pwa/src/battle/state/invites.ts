import { useLoaded } from "../../components/Screen";
import { api } from "../../phone";
import type { Bodies } from "../../sync/types";
import { sideName, squadronName } from "./names";
import { session } from "./session";
import { battle, linkState, seats } from "./signals";

export type Invite = Bodies["Invite"] & {
  /** What its QR code holds. The code is in the fragment, which no server sees. */
  link: string;
};

export function inviteName({ role, side, squadron }: Pick<Invite, "role" | "side" | "squadron">): string {
  if (squadron) return squadronName(squadron);
  if (side) return `All of ${sideName(side)}`;
  return role === "referee" ? "Referee" : "Spectators";
}

/** The referee's invites, fetched again when seats or squadrons change, or `version` does. */
export function useInvites(version = 0): { invites: Invite[]; error?: Error } {
  const { value = [], error } = useLoaded(async () => {
    const [{ invites }, app] = await Promise.all([
      session().link.call<Bodies["Invites"]>("/invites"),
      addressForOthers(),
    ]);
    return invites.map((invite) => ({ ...invite, link: `${app}#/join/${invite.code}` }));
  }, [version, seats.value.length, battle.value.squadrons.length, linkState.value]);
  return { invites: value, error };
}

/** A laptop reaches its own server as localhost, which is no use to a phone. */
async function addressForOthers(): Promise<string> {
  const here = location.origin + location.pathname;
  if (!/^(localhost|127\.|\[::1])/.test(location.hostname)) return here;
  const { addresses } = await api.json<Bodies["Server"]>("server");
  return addresses[0] ? `${addresses[0]}/` : here;
}
