/** A signed-in person, as others see them. */
export interface Member {
  uid: string;
  name: string;
  photo: string;
}
