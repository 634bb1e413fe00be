// A real OpenID provider on loopback, and a server that accepts its tokens. The browser check uses both too.
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request as sendRequest } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serveHttp, TestServer } from '@x/testing';
import { type JWTPayload, jwtVerify, SignJWT } from 'jose';
import { type ClientMetadata, Provider } from 'oidc-provider';

const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const METADATA_PATH = '/.well-known/oauth-protected-resource/mcp';
const SIGN_IN_FORM =
  '<!doctype html><form><input name="user" aria-label="User"><button>Sign in</button></form>';

/** Registers a cleanup function, which runs when the test or check ends. */
type Defer = (cleanup: () => unknown) => void;

interface IssuerOptions {
  /** By account. */
  groups?: Record<string, string[]>;
  clients?: ClientMetadata[];
}

async function startServer(defer: Defer) {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  defer(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { server, port, origin: `http://127.0.0.1:${port}` };
}

/** Issues JWT access tokens with the claim `groups`. Its sign-in form accepts any user name. */
export async function startIssuer(defer: Defer, { groups = {}, clients = [] }: IssuerOptions = {}) {
  const { server, port, origin } = await startServer(defer);
  // Cookies are shared between the ports of a host.
  const toCookieName = (name: string): [string, string] => [name, `${name}-${port}`];
  const provider = new Provider(origin, {
    clients,
    jwks: { keys: [{ ...privateKey.export({ format: 'jwk' }), kid: 'test' }] },
    cookies: {
      keys: ['test'],
      names: Object.fromEntries(['session', 'interaction', 'resume'].map(toCookieName)),
    },
    scopes: ['openid', 'offline_access', 'mcp'],
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    extraTokenClaims: (_context, token) =>
      'accountId' in token ? { groups: groups[token.accountId] } : undefined,
    ttl: { AccessToken: 600, IdToken: 600, RefreshToken: 600, Grant: 600, Session: 600, Interaction: 600 },
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      resourceIndicators: {
        getResourceServerInfo: (_context, audience) => ({ audience, scope: 'mcp', accessTokenFormat: 'jwt' }),
      },
    },
  });
  const handleRequest = provider.callback();
  const requestedPaths: string[] = [];
  server.on('request', async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '/', origin);
    requestedPaths.push(pathname);
    if (!pathname.startsWith('/interaction/')) return handleRequest(request, response);
    const { params, session } = await provider.interactionDetails(request, response);
    const accountId = session?.accountId ?? searchParams.get('user');
    if (!accountId) return response.setHeader('content-type', 'text/html').end(SIGN_IN_FORM);
    const { client_id, scope, resource } = params as { client_id: string; scope: string; resource?: string };
    const grant = new provider.Grant({ accountId, clientId: client_id });
    grant.addOIDCScope(scope);
    if (resource) grant.addResourceScope(resource, scope);
    const consent = { grantId: await grant.save() };
    await provider.interactionFinished(request, response, { login: { accountId }, consent });
  });
  const signToken = (claims: JWTPayload, key = privateKey): Promise<string> =>
    new SignJWT({ iss: origin, exp: Math.floor(Date.now() / 1000) + 600, ...claims })
      .setProtectedHeader({ alg: 'RS256', kid: 'test' })
      .sign(key);
  return { url: origin, server, requestedPaths, signToken };
}

/** An MCP server with its own issuer. Its tool `whoami` returns the account of the request's token. */
export async function startProtectedServer(defer: Defer, { isListPublic = false } = {}) {
  const issuer = await startIssuer(defer);
  const { server, origin } = await startServer(defer);
  const url = `${origin}/mcp`;
  const upstream = new TestServer({ name: 'notes', tools: [] });
  upstream.tool('whoami', (_args, { headers }) => headers['x-account'] ?? '');
  defer(() => upstream.close());
  const { url: upstreamUrl } = await serveHttp(upstream);
  const authorizations: string[] = [];
  server.on('request', async (request, response) => {
    if (request.url === METADATA_PATH)
      return response.end(
        JSON.stringify({ resource: url, authorization_servers: [issuer.url], scopes_supported: ['mcp'] }),
      );
    const { authorization = '' } = request.headers;
    authorizations.push(authorization);
    const token = await jwtVerify(authorization.slice(7), publicKey, { audience: url }).catch(() => {});
    const challenge = `Bearer scope="mcp", resource_metadata="${origin}${METADATA_PATH}"`;
    const isPublic = isListPublic && request.headers['mcp-method'] !== 'tools/call';
    if (!token && !isPublic) return response.writeHead(401, { 'www-authenticate': challenge }).end();
    const headers = { ...request.headers, 'x-account': token?.payload.sub ?? '' };
    const forwarded = sendRequest(upstreamUrl, { method: request.method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode as number, reply.headers)),
    );
    request.pipe(forwarded.on('error', () => response.destroy()));
  });
  return { url, issuer, authorizations };
}
