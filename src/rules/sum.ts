export function sum<Member>(members: readonly Member[], figure: (member: Member) => number): number {
  return members.reduce((total, member) => total + figure(member), 0);
}
