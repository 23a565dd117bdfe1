/** A place as it looks to those standing in it. */
export interface PlaceView {
  /** What `/go` calls it, when it has a number. */
  label?: string;
  shape: 'room' | 'open-space' | 'passage' | 'junction' | 'dead-end' | 'door' | 'portcullis' | 'landing' | 'entrance';
  /** In feet, east to west and north to south. */
  size?: { width: number; length: number };
  description?: string;
  dark: boolean;
}
