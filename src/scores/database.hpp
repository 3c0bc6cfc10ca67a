#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

#include <filesystem>
#include <mutex>

#include "core/error.hpp"
#include "scores/store.hpp"

// The Store's inside: its connection, its tables, and the counting that gives ranks.
namespace neonhold {

/// A statement with its parameters bound in order.
template <class... Values>
SQLite::Statement statement(SQLite::Database& db, const std::string& sql, const Values&... values) {
  SQLite::Statement prepared(db, sql);
  [[maybe_unused]] int index = 0;
  (prepared.bind(++index, values), ...);
  return prepared;
}

/// The first column of the first row, or 0 if there is none.
template <class... Values>
std::int64_t select_number(SQLite::Database& db, const std::string& sql, const Values&... values) {
  SQLite::Statement query = statement(db, sql, values...);
  return query.executeStep() ? query.getColumn(0).getInt64() : 0;
}

/// One connection, for one thread at a time. Each failure is a UserError that names the file.
class Database {
 public:
  /// Makes the tables, or brings older ones up to date.
  Database(const std::filesystem::path& file, Store::Use use);

  /// These two call `work(db)` in a transaction, and return what it returns.
  template <class Work>
  auto read(const Work& work) {
    return transact(SQLite::TransactionBehavior::DEFERRED, work);
  }
  template <class Work>
  auto write(const Work& work) {
    return transact(SQLite::TransactionBehavior::IMMEDIATE, work);
  }
  /// Outside any transaction.
  template <class Work>
  auto use(const Work& work) {
    const std::scoped_lock lock(mutex_);
    try {
      return work(db_);
    } catch (const SQLite::Exception& error) {
      throw UserError({db_.getFilename()}, error.what());
    }
  }

 private:
  template <class Work>
  auto transact(SQLite::TransactionBehavior behaviour, const Work& work) {
    return use([&](SQLite::Database& db) {
      SQLite::Transaction transaction(db, behaviour);
      auto result = work(db);
      transaction.commit();
      return result;
    });
  }

  std::mutex mutex_;
  SQLite::Database db_;
};

/// How many runs of a board come before `place`.
std::int64_t runs_before(SQLite::Database& db, std::int64_t board, std::int64_t place);

/// The run at an offset is the one that comes `skip` after the first at or beyond `place`.
struct Landing {
  std::int64_t place = 0;
  std::int64_t skip = 0;  // Under 16.
};
/// `offset` is less than the board's number of runs.
Landing find_offset(SQLite::Database& db, std::int64_t board, std::int64_t offset);

}  // namespace neonhold
