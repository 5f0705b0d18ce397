/** The signed-in person, as much of them as a layout shows. */
export interface Viewer {
  displayName: string | null;
  email: string | null;
  photoURL: string | null;
}
