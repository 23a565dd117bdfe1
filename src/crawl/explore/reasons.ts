export type ExploreReason =
  /** Part of the story, and so the one refusal that the whole channel sees. */
  | { code: 'gate'; what: string; beat?: string; speaker?: string }
  | { code: 'in-town' }
  | { code: 'already-there' }
  | { code: 'no-route' }
  | { code: 'cornered' }
  | { code: 'overloaded'; name: string }
  | { code: 'not-overloaded' }
  | { code: 'known-locked'; what: string }
  | { code: 'sealed'; what: string }
  | { code: 'not-locked'; what: string }
  | { code: 'nobody-can'; task: 'pick' | 'disarm' | 'inspect' }
  | { code: 'all-tried'; task: 'pick' | 'disarm' | 'listen' | 'search' }
  | { code: 'needs-tool'; tool: string }
  | { code: 'too-dark' }
  | { code: 'no-light-source' }
  | { code: 'already-lit'; source: string }
  | { code: 'guarded' }
  | { code: 'nothing-to-take' }
  | { code: 'cannot-carry' }
  | { code: 'cannot-use'; name: string; item: string };
