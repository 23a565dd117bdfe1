export { npc } from './npc.ts';
export { npcBack, npcFinish, npcKeep, npcName, npcPage, npcSay } from './steps.ts';
