import { type ConfigNode, createScalar, getMember, getNestedMember, getText } from '../syntax/config-node.js';
import {
  applyNested,
  ignoreKey,
  type KeyRule,
  type KeyRules,
  mapTo,
  matchBoolean,
  matchKind,
  setConstant,
  warnNotApplied,
} from './key-rules.js';

/** Derives the redirect URI that a host uses for its `oauth` settings, when they name none. */
type RedirectResolver = (getSetting: (key: string) => string | undefined) => string | undefined;

const OAUTH_KEYS: KeyRules = {
  clientId: mapTo('oauth', 'client_id'),
  CLIENT_ID: mapTo('oauth', 'client_id'),
  clientSecret: mapTo('oauth', 'client_secret'),
  CLIENT_SECRET: mapTo('oauth', 'client_secret'),
  scope: mapTo('oauth', 'scopes'),
  redirectUri: mapTo('oauth', 'redirect_uri'),
  authorization_server_issuer: mapTo('oauth', 'issuer'),
  auth_server_metadata_url: warnNotApplied('this metadata URL. Set "issuer" instead'),
  authServerMetadataUrl: warnNotApplied('this metadata URL. Set "issuer" instead'),
  // A `RedirectResolver` reads these.
  callbackPort: ignoreKey,
  callback_port: ignoreKey,
  callback_url: ignoreKey,
  enabled: ignoreKey,
};

/** Claude Code writes `callbackPort`; Codex and opencode write `callback_port`, and Codex `callback_url`. */
const resolveRedirect: RedirectResolver = (getSetting) => {
  const claudePort = getSetting('callbackPort');
  if (claudePort) return `http://localhost:${claudePort}/callback`;
  const port = getSetting('callback_port');
  const url = getSetting('callback_url');
  if (!port) return url;
  return (url ?? 'http://127.0.0.1/callback').replace(
    /^http:\/\/(127\.0\.0\.1|localhost)(?=\/|$)/,
    (origin) => `${origin}:${port}`,
  );
};

function createSettingsRule(resolve: RedirectResolver): KeyRule {
  const translateKeys = applyNested(OAUTH_KEYS, (key) => mapTo('oauth', key));
  return (value: ConfigNode, entry, context) => {
    translateKeys(value, entry, context);
    if (getNestedMember(entry, ['oauth', 'redirect_uri'])) return;
    const uri = resolve((key) => getText(getMember(value, key)));
    if (uri) mapTo('oauth', 'redirect_uri')(createScalar(value.location, uri), entry, context);
  };
}

function createOAuthRule(resolve: RedirectResolver): KeyRule {
  return matchKind(
    { map: createSettingsRule(resolve) },
    matchBoolean(ignoreKey, setConstant('auth', 'none')),
  );
}

export const oauthSettings: KeyRule = createSettingsRule(resolveRedirect);
export const sharedOAuth: KeyRule = createOAuthRule(resolveRedirect);

// A configured client is registered with its host's default redirect URI.
export const opencodeOAuth: KeyRule = createOAuthRule((getSetting) => {
  const port = getSetting('callbackPort') ?? (getSetting('clientId') && '19876');
  return port ? `http://127.0.0.1:${port}/mcp/oauth/callback` : resolveRedirect(getSetting);
});

export const geminiOAuth: KeyRule = createOAuthRule(
  (getSetting) => getSetting('clientId') && 'http://localhost:7777/oauth/callback',
);
