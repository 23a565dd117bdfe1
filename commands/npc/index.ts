export { npc } from './npc.ts';
export { npcBack, npcFinish, npcName, npcPage, npcSay } from './steps.ts';
