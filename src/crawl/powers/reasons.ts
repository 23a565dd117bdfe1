export type MagicReason = { code: 'needs-referee'; name: string };
