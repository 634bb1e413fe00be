// A server on the official SDK 2.x. Run as a program, it serves over stdio.
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { NodeStreamableHTTPServerTransport, toNodeHandler } from '@modelcontextprotocol/node';
import {
  completable,
  createMcpHandler,
  inputRequired,
  McpServer,
  ResourceTemplate,
} from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import { addFeatures, createTextResult, FORM, OPTIONS, SAMPLING, SERVER_INFO } from './features.ts';

function createServer(sharedOptions) {
  const server = new McpServer(SERVER_INFO, OPTIONS);
  const request = ({ mcpReq }) => ({ meta: mcpReq._meta, signal: mcpReq.signal, notify: mcpReq.notify });
  addFeatures(server, { completable, ResourceTemplate, request, ...sharedOptions });
  server.registerTool('ask', {}, ({ mcpReq: { inputResponses } }) => {
    const { form, sample, roots } = inputResponses ?? {};
    if (form) return createTextResult(`${form.content.city} ${sample.content.text} ${roots.roots[0].uri}`);
    const { elicit, createMessage, listRoots } = inputRequired;
    return inputRequired({
      inputRequests: { form: elicit(FORM), sample: createMessage(SAMPLING), roots: listRoots() },
    });
  });
  const inputSchema = z.object({ region: z.string().meta({ 'x-mcp-header': 'Region' }) });
  server.registerTool('route', { inputSchema }, ({ region }, { http }) =>
    createTextResult(`${region} ${http.req.headers.get('mcp-param-region')}`),
  );
  return server;
}

/** Each request gets a new server, so the servers share one state object. */
export function createPerRequestHandler(options) {
  const state = {};
  const handler = createMcpHandler(
    () => createServer({ state, notifyToolsChanged: handler.notify.toolsChanged }),
    options,
  );
  return toNodeHandler(handler);
}

/** For one client. */
export function createSingleSessionHandler() {
  const transport = new NodeStreamableHTTPServerTransport({ sessionIdGenerator: () => 'the-session' });
  const ready = createServer().connect(transport);
  return (request, response) => ready.then(() => transport.handleRequest(request, response));
}

/** Resolves when the client has stopped waiting for `server/discover`. The input stays unread. */
async function waitForInitialize() {
  let input = '';
  while (!input.includes('"initialize"')) {
    await once(process.stdin, 'readable');
    input += process.stdin.read() ?? '';
  }
  process.stdin.unshift(input);
}

if (import.meta.main) {
  const { values } = parseArgs({
    options: { legacy: { type: 'string' }, 'slow-start': { type: 'boolean' } },
  });
  if (values['slow-start']) await waitForInitialize();
  serveStdio(() => createServer(), { legacy: values.legacy });
}
