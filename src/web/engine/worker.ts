/** A worker carries out one task, and is then ended by the page. */
import { Host } from "./host";
import { crash, type News, type Order, type Task } from "./messages";

function tell(news: News): void {
  postMessage(news);
}

onmessage = ({ data: task }: MessageEvent<Task>): void => {
  const host = new Host(task, tell);

  onmessage = ({ data: order }: MessageEvent<Order>): void => {
    host.obey(order);
  };
  void host
    .run()
    .catch(crash)
    .then((outcome) => {
      tell({ kind: "done", outcome });
    });
};
