import type { ToolResult } from './mcp-types.js';

export function createTextResult(text: string): ToolResult {
  return { content: [{ type: 'text', text }] };
}

export function createErrorResult(text: string): ToolResult {
  return { ...createTextResult(text), isError: true };
}
