const NOTICE_TIMEOUT_MS = 8000;

export interface Notice {
  readonly text: string;
  /** An error stays until it is dismissed. */
  readonly isError?: boolean;
  /** Whether `text` is still true. The notice is hidden once this reactive predicate is false. */
  readonly isCurrent?: () => boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

class Notices {
  private posted = $state.raw<readonly Notice[]>([]);
  readonly visible = $derived(this.posted.filter(({ isCurrent }) => isCurrent?.() ?? true));
  /** The last notice whose timeout has elapsed. It stays until `dismissExpired` is called. */
  private expired = $state.raw<Notice>();

  post(notice: Notice): void {
    this.posted = [...this.posted.filter(({ isError }) => isError), notice];
    if (notice.isError) return;
    setTimeout(() => {
      this.expired = notice;
    }, NOTICE_TIMEOUT_MS);
  }

  /** In an effect, this also dismisses each notice that expires later. */
  dismissExpired(): void {
    if (this.expired && this.posted.includes(this.expired)) this.dismiss(this.expired);
  }

  dismissAll(): void {
    this.posted = [];
  }

  dismiss(notice: Notice): void {
    this.posted = this.posted.filter((otherNotice) => otherNotice !== notice);
  }
}

export const notices = new Notices();
