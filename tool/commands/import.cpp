#include "engine/notation/record_reader.hpp"
#include "storage/transfer.hpp"
#include "tool/commands/source.hpp"
#include "tool/commands/stored_output.hpp"

namespace tric {
namespace {

Json imported_to_json(const Imported& imported) {
  const bool merged = imported.outcome == Imported::Outcome::merged;
  Json json{{"id", imported.id},
            {"duplicate", !merged && imported.outcome != Imported::Outcome::stored}};
  if (merged) json["merged"] = true;
  return json;
}

class ImportCommand : public Command {
 public:
  About about() const override {
    return {msg("Stores records and prints their ids, one a line."),
            "tric import samples/short-match.358"};
  }

  void declare(Options& options) override {
    options.texts("FILE", "", names_, msg("Files of one or more records, or - for standard input"))
        .required();
    reading_.declare(options);
    options.rules(rules_);
  }

  void run(const Console& console) override {
    const std::vector<RecordFile> files = checked_files(console);
    Database db(console.database());
    JsonStream json(console);
    json.enclose([&] {
      for (const RecordFile& file : files) {
        import_records(db, file, [&](const Imported& imported, int line) {
          if (imported.outcome != Imported::Outcome::stored) {
            console.warn(located(file.name, line, already_stored(imported)));
          }
          console.json ? json.add(imported_to_json(imported))
                       : console.print(std::to_string(imported.id));
        });
      }
    });
  }

 private:
  // Nothing is stored unless every record is good, and one call names every bad file.
  std::vector<RecordFile> checked_files(const Console& console) const {
    std::vector<RecordFile> files;
    std::optional<Text> fault;
    for (const std::string& name : names_) {
      try {
        files.push_back({input_name(name), open_input(name), reading_.options(console)});
        files.back().options.rules = rules_;
        check_records(files.back());
      } catch (const Error& error) {
        if (fault) console.warn(*fault);
        fault = error.text();
      }
    }
    if (fault) throw Error(*fault);
    return files;
  }

  static Text already_stored(const Imported& imported) {
    if (imported.outcome == Imported::Outcome::merged) {
      return msg("this is a variant of match {0}, which now has its branches, comments and notes",
                 imported.id);
    }
    return imported.outcome == Imported::Outcome::restored
               ? msg("this is the deleted match {0}, which is now restored", imported.id)
               : msg("this match is already stored, as match {0}", imported.id);
  }

  std::vector<std::string> names_;
  Reading reading_;
  RuleChoice rules_;
};

}  // namespace

std::unique_ptr<Command> make_import_command() { return std::make_unique<ImportCommand>(); }

}  // namespace tric
