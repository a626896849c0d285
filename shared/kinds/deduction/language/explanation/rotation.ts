/** Selects each wording of a list in turn, so that neighbouring sentences differ. */
export class Rotation {
  private readonly turnsByWording = new Map<string, number>();

  pickWording(...wordings: readonly string[]): string {
    const turn = this.turnsByWording.get(wordings[0]) ?? 0;
    this.turnsByWording.set(wordings[0], turn + 1);
    return wordings[turn % wordings.length];
  }
}
