import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { serveHttp } from '../../packages/gateway/dist/index.js';
import { startIssuer, startProtectedServer } from '../../packages/gateway/test/oidc-issuer.ts';
import { memorySource } from '../../packages/manager/dist/index.js';
import { fileTokenStore } from '../../packages/oauth/dist/index.js';
import { findProgram } from '../support.ts';
import { type CheckCase, createScopedManager, type Defer } from './support.ts';

const MARKUP_SUBJECT = '<img src=x onerror=alert(1)>';

async function startLoginGateway(defer: Defer) {
  const [issuer, notes] = [await startIssuer(defer), await startProtectedServer(defer)];
  const directory = mkdtempSync(join(tmpdir(), 'tower-login-'));
  defer(() => rmSync(directory, { recursive: true }));
  const config = memorySource({
    mcp_servers: [{ name: 'notes', url: notes.url }],
    mcp_gateway: {
      api_keys: [{ subject: MARKUP_SUBJECT, key_sha256: hash('sha256', 'key'), roles: ['user'] }],
      jwt: { issuer: issuer.url, audience: 'tower' },
      roles: { user: { allow: ['*'] } },
    },
  });
  const store = fileTokenStore(join(directory, 'tokens.json'));
  const gateway = await serveHttp(createScopedManager([], defer, { config, oauth: { store } }), { port: 0 });
  defer(() => gateway.close());
  const browser = await chromium.launch({ executablePath: findProgram('chromium'), args: ['--disable-gpu'] });
  defer(() => browser.close());

  /** Resolves to the account that the server sees, or to the login link. */
  async function callWhoami(token: string): Promise<string> {
    const response = await fetch(gateway.url, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify({
        jsonrpc: '2.0',
        id: 1,
        method: 'tools/call',
        params: { name: 'notes__whoami' },
      }),
    });
    const { text } = JSON.parse(await response.text()).result.content[0];
    return /http\S+/.exec(text)?.[0] ?? text;
  }
  return { issuer, notes, browser, callWhoami };
}

async function signIn(page: Page, issuerUrl: string, user: string): Promise<void> {
  await page.waitForURL(`${issuerUrl}/**`);
  await page.getByLabel('User').fill(user);
  await page.getByRole('button').click();
}

export const CASES: Record<string, CheckCase> = {
  async 'a JWT subject signs in at the issuer, and another user cannot use the link'(defer) {
    const { issuer, notes, browser, callWhoami } = await startLoginGateway(defer);
    const token = await issuer.signToken({ aud: 'tower', sub: 'alice', roles: ['user'] });
    const link = await callWhoami(token);
    const openLinkAs = async (user: string): Promise<Page> => {
      const page = await browser.newPage();
      await page.goto(link);
      await page.getByRole('button', { name: 'Sign in' }).click();
      await signIn(page, issuer.url, user);
      return page;
    };
    await (await openLinkAs('bob')).getByText('This link is for another user').waitFor();
    const page = await openLinkAs('alice');
    await signIn(page, notes.issuer.url, 'alice-at-notes');
    await page.getByText('Logged in to notes').waitFor();
    assert.equal(await callWhoami(token), 'alice-at-notes');
  },

  async "an API key proves its subject, but not through another site's form"(defer) {
    const { notes, browser, callWhoami } = await startLoginGateway(defer);
    const link = await callWhoami('key');
    const page = await browser.newPage();
    await page.goto(link);
    assert.equal(await page.locator('b').textContent(), MARKUP_SUBJECT);
    // The style applies only if its hash in the Content Security Policy is right.
    assert.equal(await page.evaluate("getComputedStyle(document.querySelector('form')).display"), 'grid');

    // Another port is another origin but the same site, so the browser sends the cookie.
    const csrfToken = await page.locator('[name=csrf]').first().inputValue();
    await page.goto(new URL('/.well-known/oauth-protected-resource/mcp', notes.url).href);
    await page.setContent(
      `<form method="post" action="${link}"><input name="csrf" value="${csrfToken}"><button name="key" value="key">Send</button></form>`,
    );
    const [response] = await Promise.all([page.waitForResponse(link), page.getByRole('button').click()]);
    assert.equal(response.status(), 403);
    await page.waitForURL(link);

    await page.goto(link);
    await page.getByLabel('API key').fill('key');
    await page.getByRole('button', { name: 'Continue' }).click();
    await signIn(page, notes.issuer.url, 'bot-at-notes');
    await page.getByText('Logged in to notes').waitFor();
    assert.equal(await callWhoami('key'), 'bot-at-notes');
  },
};
