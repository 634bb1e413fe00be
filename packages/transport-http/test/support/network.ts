import { createServer, request as forward, type IncomingMessage } from 'node:http';
import { connect, type Socket } from 'node:net';
import { pipeline } from 'node:stream';
import { generate } from 'selfsigned';
import { listenOnLoopback } from './servers.js';

/** Creates a certificate authority, and a server certificate for 127.0.0.1. */
export async function createCertificates() {
  const options = { keyType: 'ec', algorithm: 'sha256' } as const;
  const ca = await generate([{ name: 'commonName', value: 'Test authority' }], {
    ...options,
    extensions: [{ name: 'basicConstraints', cA: true }],
  });
  const leaf = await generate([{ name: 'commonName', value: 'Test server' }], {
    ...options,
    ca: { key: ca.private, cert: ca.cert },
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
  });
  return { ca: ca.cert, tls: { key: leaf.private, cert: leaf.cert } };
}

/** Starts a proxy that forwards every request to one loopback port. */
export async function startProxy(port: number, credentials?: string) {
  const requestLines: string[] = [];
  const isAuthorized = ({ method, url, headers }: IncomingMessage) => {
    requestLines.push(`${method} ${url}`);
    return !credentials || headers['proxy-authorization'] === `Basic ${btoa(credentials)}`;
  };
  let rejectionCount = 0;
  const server = createServer((request, response) => {
    // Every second rejection has a body.
    if (!isAuthorized(request)) return response.writeHead(407).end(rejectionCount++ % 2 ? 'Denied' : '');
    const { method, headers, url = '' } = request;
    const options = { host: '127.0.0.1', port, method, headers, path: new URL(url).pathname, agent: false };
    const upstreamRequest = forward(options, (upstreamResponse) => {
      response.writeHead(upstreamResponse.statusCode ?? 502, upstreamResponse.headers).flushHeaders();
      pipeline(upstreamResponse, response, () => {});
    });
    pipeline(request, upstreamRequest, () => {});
  });
  server.on('connect', (request, socket: Socket) => {
    if (!isAuthorized(request)) return socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, connect(port, '127.0.0.1'), socket, () => {});
  });
  const listening = await listenOnLoopback(server);
  return { ...listening, requestLines, address: `127.0.0.1:${listening.port}` };
}

export const PROXY_VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY'].flatMap((n) => [n, n.toLowerCase()]);
