// Shared by the MCP Tower packages. Not public API: any release may change it.

export { createErrorResult, createTextResult } from '@x/protocol/internal';
export { CatalogMode } from './mode/catalog-mode.js';
export { DESCRIBE_TOOL, SEARCH_TOOL } from './mode/mode-tools.js';
export { readScalar } from './mode/read-scalar.js';
export { summarizeText } from './mode/summarize-text.js';
export { resolveWorkerFile } from './resolve-worker-file.js';
export { toToolCatalog } from './tool-source.js';
export { getVisibleTools, type RoutedTool, type VisibleTools } from './visible-tools.js';
