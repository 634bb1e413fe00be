// A server on the official SDK 1.x. Run as a program, it serves over stdio.
import { randomUUID } from 'node:crypto';
import { InMemoryEventStore } from '@modelcontextprotocol/sdk/examples/shared/inMemoryEventStore.js';
import { completable } from '@modelcontextprotocol/sdk/server/completable.js';
import { McpServer, ResourceTemplate } from '@modelcontextprotocol/sdk/server/mcp.js';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CreateMessageResultSchema, ElicitResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { waitUntil } from '@x/testing';
import { addFeatures, createTextResult, FORM, OPTIONS, SAMPLING, SERVER_INFO } from './features.ts';

function createServer() {
  const server = new McpServer(SERVER_INFO, OPTIONS);
  addFeatures(server, {
    completable,
    ResourceTemplate,
    request: (extra) => ({ meta: extra._meta, signal: extra.signal, notify: extra.sendNotification }),
  });
  server.registerTool('ask', {}, async ({ sendRequest }) => {
    const form = await sendRequest({ method: 'elicitation/create', params: FORM }, ElicitResultSchema);
    const sample = await sendRequest(
      { method: 'sampling/createMessage', params: SAMPLING },
      CreateMessageResultSchema,
    );
    // This one belongs to no request, so over HTTP it needs the GET stream.
    const { roots } = await server.server.listRoots();
    return createTextResult(`${form.content.city} ${sample.content.text} ${roots[0].uri}`);
  });
  server.registerTool('close_stream', {}, async ({ closeSSEStream }) => {
    closeSSEStream();
    // The event store orders events by the millisecond.
    const closedAt = Date.now();
    await waitUntil(() => Date.now() > closedAt);
    return createTextResult('resumed');
  });
  return server;
}

/** Streamable HTTP with sessions. The handler's `sessions` are those that are open. */
export function createSessionHandler({ resumable = false, ...options } = {}) {
  const sessions = new Map();
  async function handle(request, response) {
    const id = request.headers['mcp-session-id'];
    if (id && !sessions.has(id)) return response.writeHead(404).end();
    let transport = sessions.get(id);
    if (!transport) {
      transport = new StreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (created) => sessions.set(created, transport),
        onsessionclosed: (ended) => sessions.delete(ended),
        ...(resumable && { eventStore: new InMemoryEventStore(), retryInterval: 50 }),
        ...options,
      });
      await createServer().connect(transport);
    }
    await transport.handleRequest(request, response);
  }
  return Object.assign(handle, { sessions });
}

export function createStatelessHandler(options) {
  return async (request, response) => {
    const server = createServer();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, ...options });
    response.on('close', () => server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response);
  };
}

export function createHttpSseHandler() {
  let transport: SSEServerTransport;
  return (request, response) => {
    if (request.url.startsWith('/messages')) return transport.handlePostMessage(request, response);
    if (request.method !== 'GET') return response.writeHead(404).end();
    transport = new SSEServerTransport('/messages', response);
    return createServer().connect(transport);
  };
}

if (import.meta.main) await createServer().connect(new StdioServerTransport());
