import type { Runner } from './runner.ts';

interface Excuse {
  /** A command line, or the start of a block. */
  example: RegExp;
  why: string;
  /** What does the same thing, where anything does. */
  coveredBy?: string;
}

/** Every example in the manual that these tests do not run. */
export const ELSEWHERE: Excuse[] = [
  { example: /^npm test$/, why: 'It is this run.', coveredBy: '.ci/run' },
  {
    example: /^npm start$|^Delvepost is ready\./,
    why: 'It installs and builds, and then runs until it is stopped.',
    coveredBy: 'test/crash/process.test.ts',
  },
  { example: /^docker |^echo "POSTGRES_PASSWORD=/, why: 'There is no Docker engine here, as docs/hosting.md says.' },
  { example: /^\[Unit]/, why: 'It needs systemd, and root.' },
  { example: /^npm run bench\b/, why: 'It takes minutes, and its figures need a quiet machine.' },
  {
    example: /^(mkdir|mv|cp) .*data\//,
    why: 'They move the database of a bot that has been stopped.',
    coveredBy: 'test/operations/restore.test.ts',
  },
  { example: /^pg_(dump|restore) /, why: "They are PostgreSQL's own, and need a server." },
  {
    example: /^curl http:\/\/127\.0\.0\.1:\d+\/health$/,
    why: 'It needs a running bot.',
    coveredBy: 'test/operations/health.test.ts',
  },
];

export const isElsewhere = (text: string) => ELSEWHERE.some(({ example }) => example.test(text));

export const elsewhere: Runner = {
  claims: ({ language, text }) => language === 'diagram' || isElsewhere(text),
  run() {},
};
