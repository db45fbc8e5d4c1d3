// The workbench's token. A browser keeps storage by port, so no other server on this computer gets it.
const KEY = "vttbridge-token";

/** Takes it out of the address bar, and so out of screenshots and bookmarks. */
export function takeToken(): void {
  const given = new URLSearchParams(location.search).get("token");
  if (!given) return;
  for (const storage of [localStorage, sessionStorage]) storage.setItem(KEY, given);
  history.replaceState(null, "", location.pathname + location.hash);
}

/** That of the latest run, which another tab may have been given. */
export const token = () => localStorage.getItem(KEY) ?? sessionStorage.getItem(KEY) ?? "";
