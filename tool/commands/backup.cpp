#include "storage/backup.hpp"

#include <nlohmann/json.hpp>

#include "engine/text/unicode.hpp"
#include "tool/commands/command.hpp"
#include "tool/platform/terminal.hpp"

// `backup`, and `load`, which takes one in.
namespace tric {
namespace {

class BackupCommand : public Command {
 public:
  About about() const override {
    return {msg("Saves all that the database holds in one file."), "tric backup copy.db"};
  }

  void declare(Options& options) override {
    options.text("FILE", "", file_, msg("The file to write")).required();
  }

  void run(const Console& console) override {
    if (const std::optional<Text> fault = save_backup(console.database(), file_)) {
      throw Error(partly_saved(file_, *fault));
    }
    if (console.json) return console.print_json(nlohmann::json{{"file", printable(file_)}}.dump());
    console.print(msg("Exported to {0}", file_));
  }

 private:
  std::string file_;
};

class LoadCommand : public Command {
 public:
  About about() const override {
    return {msg("Adds what another database holds to this one."), "tric load copy.db"};
  }

  void declare(Options& options) override {
    options.text("FILE", "", file_, msg("A backup, or a database of any version")).required();
  }

  void run(const Console& console) override {
    Database db(console.database());
    const Loaded loaded = load_backup(db, file_, interrupt_token());
    if (!console.json) return console.print(tell(loaded));
    console.print_json(nlohmann::json{
        {"matches", loaded.matches},
        {"extended", loaded.extended},
        {"known", loaded.known},
        {"damaged",
         loaded.damaged}}.dump());
  }

 private:
  std::string file_;
};

}  // namespace

std::unique_ptr<Command> make_backup_command() { return std::make_unique<BackupCommand>(); }
std::unique_ptr<Command> make_load_command() { return std::make_unique<LoadCommand>(); }

}  // namespace tric
