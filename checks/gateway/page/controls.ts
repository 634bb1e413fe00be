import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveHttp, stdioServer, TestServer, waitUntil } from '../../../packages/testing/dist/index.js';
import { createTempDirectory } from '../../../tests/gateway/fixture.ts';
import { type CheckCase, getServerPid } from '../support.ts';
import { getServerCard, openPage, waitForFocus, waitForOverallStatus, waitForText } from './open-page.ts';
import { callRepeatedly, startGateway } from './start-gateway.ts';

export const CASES: Record<string, CheckCase> = {
  async 'the confirmation of a reset ends when the breaker opens again'(defer) {
    const server = new TestServer();
    defer(() => server.close());
    const { manager, gateway } = await startGateway(
      [{ name: 'a', url: (await serveHttp(server)).url }],
      defer,
    );
    const openBreaker = () => callRepeatedly(manager, 3, 'a__http_error', { status: 503 });
    await openBreaker();
    const card = getServerCard(await openPage(gateway.pageUrl, defer), 'a');
    await waitForText(card, /Breaker open.*Next probe in \d+ s.*503/s);
    await card.getByRole('button', { name: 'Reset breaker' }).press('Enter');
    await waitForText(card.getByRole('status'), /^Breaker reset\. The server is still degraded\.$/);
    await waitForFocus(card);
    await openBreaker();
    await waitForText(card.locator('header'), /Breaker open/);
    assert.doesNotMatch(await card.innerText(), /Breaker reset/);
  },

  async 'a server that cannot start is never confirmed as fixed'(defer) {
    const failWhile = join(createTempDirectory(defer), 'fail');
    writeFileSync(failWhile, '');
    const entry = { name: 'a', ...stdioServer({ failWhile }), breaker: { failure_threshold: 1 } };
    const { gateway } = await startGateway([entry], defer);
    const card = getServerCard(await openPage(gateway.pageUrl, defer), 'a');
    await card.getByRole('button', { name: 'Reset breaker' }).click();
    await waitForText(card.getByRole('status'), /still unavailable|opened again/);
    await card.getByRole('button', { name: 'Restart' }).click();
    await waitForText(card.getByRole('status'), /The restart failed/);
  },

  async 'a restart asks before it interrupts calls, and keeps the focus'(defer) {
    const { manager, gateway } = await startGateway([{ name: 'a', ...stdioServer() }], defer);
    const pid = getServerPid(await manager.callTool('a__echo'));
    const page = await openPage(gateway.pageUrl, defer);
    const button = page.getByRole('button', { name: 'Restart', exact: true });
    await button.focus();
    const pendingCall = manager.callTool('a__hang').catch((error) => error.possiblyExecuted);
    await waitUntil(() => manager.status().servers[0]?.calls.inFlight === 1);
    await page.keyboard.press('Enter');
    await waitForText(page.getByRole('dialog'), /1 call in flight/);
    await waitForFocus(page.getByRole('button', { name: 'Cancel' }));
    await page.keyboard.press('Escape');
    await waitForFocus(button);
    assert.equal(getServerPid(await manager.callTool('a__echo')), pid);

    await button.click();
    await page.getByRole('button', { name: 'Interrupt and restart' }).click();
    assert.equal(await pendingCall, true);
    await waitForText(getServerCard(page, 'a'), /Restarted\./);
    await waitForFocus(button);
    assert.notEqual(getServerPid(await manager.callTool('a__echo')), pid);
  },

  async 'a disconnected page says so, and disables its buttons'(defer) {
    const { gateway } = await startGateway([{ name: 'a', memory: new TestServer() }], defer);
    const page = await openPage(gateway.pageUrl, defer);
    const button = page.getByRole('button', { name: 'Restart', exact: true });
    await button.waitFor();
    await gateway.close();
    await button.click({ force: true });
    await waitForOverallStatus(page, /unreachable/);
    await waitForText(page.locator('main'), /did not respond.*The data below is from \d\d:/s);
    assert.equal(await button.isDisabled(), true);
    assert.doesNotMatch(String(await page.locator('main').textContent()), /Failed to fetch/);
  },
};
