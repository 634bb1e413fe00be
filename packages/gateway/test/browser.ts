/** If navigation stopped at `stopAt`, `status` is absent and `text` is empty. */
interface Page {
  url: string;
  status?: number;
  text: string;
}

interface NavigationInit extends RequestInit {
  headers?: Record<string, string>;
}

/** A browser without scripts: it keeps cookies, follows redirects, and signs in as `user` at any issuer. */
export function createBrowser(user: string) {
  const cookies = new Map<string, string>();
  async function open(address: string | URL, init: NavigationInit = {}, stopAt = ''): Promise<Page> {
    const url = new URL(address);
    if (stopAt && url.href.startsWith(stopAt)) return { url: url.href, text: '' };
    const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
    const response = await fetch(url, { ...init, redirect: 'manual', headers: { cookie, ...init.headers } });
    for (const line of response.headers.getSetCookie()) {
      const [name = '', value = ''] = line.split(/[=;]/, 2);
      cookies.set(name, value);
    }
    const text = await response.text();
    const location = response.headers.get('location') ?? (text.includes('name="user"') && `?user=${user}`);
    return location
      ? open(new URL(location, url), {}, stopAt)
      : { url: url.href, status: response.status, text };
  }
  async function submitForm(
    link: string,
    fields: Record<string, string>,
    { stopAt = '', origin = new URL(link).origin } = {},
  ): Promise<Page> {
    const { status, text } = await open(link);
    const csrf = /name="csrf" value="(.*?)"/.exec(text)?.[1];
    if (csrf === undefined) throw new Error(`The page at ${link} has status ${status} and no "csrf" field.`);
    return open(
      link,
      { method: 'POST', body: new URLSearchParams({ csrf, ...fields }), headers: { origin } },
      stopAt,
    );
  }
  return { open, submitForm };
}
